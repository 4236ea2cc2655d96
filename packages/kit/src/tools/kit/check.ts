import { changedFiles } from '@tf/git';
import { flag } from '../../fields.ts';
import { timeout } from '../../running/fields.ts';
import { projectsHere, projectsOf, stackField } from '../../stacks/detect.ts';
import { report, runJobs } from '../../stacks/steps.ts';
import { defineTool } from '../../tool.ts';

export const tool = defineTool({
  summary: "Build and lint with the project's own tools, and show what is wrong.",
  input: {
    fast: flag('only the quickest step that finds errors'),
    changed: flag('the projects that have uncommitted changes'),
    stack: stackField,
    timeout,
  },
  async run({ fast = false, changed, stack, timeout }, context) {
    const projects = changed
      ? projectsOf(changedFiles(context.root), context, stack)
      : projectsHere(context, stack);
    if (projects.length === 0)
      return report([], context, ['Nothing was checked: no source file has changed.']);
    const jobs = projects.map((project) => ({
      project,
      steps: project.stack.check(project.site, fast),
    }));
    const idle = jobs
      .filter(({ steps }) => steps.length === 0)
      .map(
        ({ project }) =>
          `The ${project.stack.name} project in ${project.folder} has no build or linter to check it with.`,
      );
    if (idle.length === jobs.length) throw new Error(idle.join('\n'));
    return report(await runJobs(jobs, timeout), context, idle);
  },
});
