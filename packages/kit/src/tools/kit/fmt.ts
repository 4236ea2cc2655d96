import { existsSync, lstatSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { changedFiles } from '@tf/git';
import { pathInside } from '@tf/store';
import { plural } from '@tf/text';
import { flag, optionalTexts } from '../../fields.ts';
import { pathFrom } from '../../project.ts';
import { timeout } from '../../running/fields.ts';
import { projectsOf, stackField } from '../../stacks/detect.ts';
import { report, runJobs } from '../../stacks/steps.ts';
import { defineTool } from '../../tool.ts';

export const tool = defineTool({
  summary: "Format the changed files with the project's own formatter.",
  input: {
    files: optionalTexts('default: those with uncommitted changes'),
    check: flag('change nothing, and fail if a file is not formatted'),
    stack: stackField,
    timeout,
  },
  words: ['files'],
  async run({ files: typed = [], check = false, stack, timeout }, context) {
    const { root, cwd, isDenied } = context;
    const pathOf = (file: string) => join(root, file);
    const named = typed
      .map((file) => resolve(cwd, file))
      .map((path) => pathFrom(root, existsSync(path) ? realpathSync(path) : path));
    const absent = named.find(
      (file) => pathInside(root, file) === undefined || !existsSync(pathOf(file)),
    );
    if (absent) throw new Error(`${absent} is not a file of this project.`);
    const folder = typed.find((file) => statSync(resolve(cwd, file)).isDirectory());
    if (folder)
      throw new Error(`${folder} is a folder. Name its files, or none for those that changed.`);
    // A formatter follows a link, to a file that may be unchanged, denied or outside the project.
    const isPlainFile = (file: string) =>
      existsSync(pathOf(file)) && lstatSync(pathOf(file)).isFile();
    const all = named.length > 0 ? named : changedFiles(root).filter(isPlainFile);
    const denied = all.filter((file) => isDenied(check ? 'read' : 'edit', pathOf(file)));
    const notes =
      denied.length > 0 ? [`Left alone, by your permission rules: ${denied.join(', ')}`] : [];

    const allowed = all.filter((file) => !denied.includes(file));
    const shares = projectsOf(allowed, context, stack).map((project) => {
      const files = project.files.filter((file) => project.stack.sources.test(file));
      // A name that starts with a dash would be read as an option.
      const safe = files.map((file) => file.replace(/^-/, './-'));
      const steps = files.length > 0 ? project.stack.format(project.site, safe, check) : [];
      if (files.length > 0 && steps.length === 0)
        notes.push(
          `NOT FORMATTED: the ${project.stack.name} project in ${project.folder} sets up no formatter.`,
        );
      return { project, steps, paths: files.map((file) => join(project.site.folder, file)) };
    });
    const taken = shares.flatMap((share) => share.paths);
    const passedOver = allowed.filter(
      (file) => named.includes(file) && !taken.includes(pathOf(file)),
    );
    if (passedOver.length > 0)
      notes.push(`NOT FORMATTED, as no project's formatter takes it: ${passedOver.join(', ')}`);
    const jobs = shares.filter(({ steps }) => steps.length > 0);
    const paths = jobs.flatMap((job) => job.paths);
    const before = paths.map((path) => readFileSync(path));
    const results = await runJobs(jobs, timeout);
    const changed = paths
      .filter((path, at) => !before[at]?.equals(readFileSync(path)))
      .map((path) => pathFrom(root, path));
    const failed = results.filter(({ status }) => status !== 'passed');
    const total = `${changed.length} of ${plural(paths.length, 'file')} reformatted${changed.length > 0 ? `: ${changed.join(', ')}` : '.'}`;
    const summary =
      paths.length === 0
        ? 'No file was formatted.'
        : check
          ? `${plural(paths.length, 'file')} checked.`
          : total;
    const answer = await report(check ? results : failed, context, [...notes, summary]);
    const hasFailed = failed.length > 0 || notes.length > 0;
    return { ...answer, data: { ...answer.data, passed: !hasFailed, changed }, hasFailed };
  },
});
