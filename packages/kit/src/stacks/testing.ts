import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { changedFiles } from '@tf/git';
import { ifWritable, readJsonLines, writePrivate } from '@tf/store';
import { plural } from '@tf/text';
import type { ToolContext } from '../context.ts';
import { pathFrom } from '../project.ts';
import { projectData } from '../seen.ts';
import type { Answer } from '../tool.ts';
import { keyOf, type Project, projectsAround, projectsHere, projectsOf } from './detect.ts';
import type { Selection } from './stack.ts';
import { type Result, report, runJobs } from './steps.ts';

export interface TestRequest {
  filter?: string;
  failed?: boolean;
  changed?: boolean;
  /** Stand in for the uncommitted changes. */
  changedFiles?: string[];
  stack?: string;
  timeout?: number;
}

interface Choice {
  project: Project;
  selection: Selection;
}

/** The failures of each project's last run. An empty list is a failure that named no test. */
type Failures = Record<string, string[]>;

const failuresFile = (root: string): string => join(projectData(root), 'failures.json');
const lastFailures = (root: string): Failures =>
  readJsonLines<Failures>(failuresFile(root))[0] ?? {};

function remember(results: Result[], choices: Choice[], root: string): void {
  const failures = lastFailures(root);
  for (const { project, selection } of choices) {
    const last = results.findLast((result) => result.project === project);
    const key = keyOf(project);
    // A run of some tests says nothing of the others that had failed.
    const earlier = selection.filter || selection.files ? failures[key] : undefined;
    if (last?.status === 'failed' || last?.status === 'timed out') {
      const named = last.status === 'failed' ? (project.stack.failuresIn?.(last.output) ?? []) : [];
      const isUnknown = named.length === 0 || earlier?.length === 0;
      failures[key] = isUnknown ? [] : [...new Set([...(earlier ?? []), ...named])];
    } else if (last?.status !== 'missing' && !earlier) delete failures[key];
  }
  ifWritable(() => writePrivate(failuresFile(root), JSON.stringify(failures)));
}

const byFiles = (files: string[], context: ToolContext, stack?: string): Choice[] =>
  projectsOf(files, context, stack).map(({ files, ...project }) => ({
    project,
    selection: { files },
  }));

/** Where the map cannot follow a change, as in a manifest or a fixture, all of a project's tests run. */
async function affected(request: TestRequest, context: ToolContext): Promise<Choice[]> {
  const files = request.changedFiles ?? changedFiles(context.root);
  const map = await context.map();
  const { results: all } = await map.tree();
  const parsed = new Set(
    all.flatMap((one) => (one.language === 'text' || one.skipped ? [] : [one.file])),
  );
  const untraced = files.filter(
    (file) => !parsed.has(file) && !/\.(?:md|rst|adoc)$|(?:^|\/)\.git/.test(file),
  );
  const traced = files.filter((file) => parsed.has(file));
  const { results } =
    traced.length > 0 ? await map.tests(request.changedFiles && traced) : { results: [] };
  const some = byFiles([...new Set(results.map(({ file }) => file))], context, request.stack);
  const whole = untraced.length > 0 ? projectsAround(untraced, context, request.stack) : [];
  return [
    ...whole.map((project) => ({ project, selection: {} })),
    ...some.filter(({ project }) => !whole.some((one) => keyOf(one) === keyOf(project))),
  ];
}

async function choose(request: TestRequest, context: ToolContext): Promise<Choice[]> {
  const { filter, failed, changed, stack } = request;
  if ([filter, failed, changed].filter(Boolean).length > 1)
    throw new Error('Choose tests in one way: a filter, --failed or --changed.');
  if (changed) return affected(request, context);
  const path = resolve(context.cwd, filter ?? '');
  const named = statSync(path, { throwIfNoEntry: false })?.isFile()
    ? byFiles([pathFrom(context.root, path)], context, stack)
    : [];
  if (named.length > 0) return named;
  const projects = projectsHere(context, stack);
  if (!failed) return projects.map((project) => ({ project, selection: { filter } }));
  const last = lastFailures(context.root);
  return projects.flatMap((project) => {
    const failures = last[keyOf(project)];
    return failures ? [{ project, selection: failures.length > 0 ? { failures } : {} }] : [];
  });
}

export async function runTests(request: TestRequest, context: ToolContext): Promise<Answer> {
  const choices = await choose(request, context);
  if (choices.length === 0) {
    const cause = request.failed
      ? 'no failure is on record from `kit test`'
      : 'no test reaches what changed';
    return { ...(await report([], context, [`NO TEST RAN: ${cause}.`])), isPartial: true };
  }
  const jobs = choices.map(({ project, selection }) => ({
    project,
    steps: project.stack.test(project.site, selection),
  }));
  const idle = jobs
    .filter(({ steps }) => steps.length === 0)
    .map(
      ({ project }) =>
        `The ${project.stack.name} project in ${project.folder} has no test command.`,
    );
  if (idle.length === jobs.length) throw new Error(idle.join('\n'));

  const ran = await runJobs(jobs, request.timeout);
  const all = ran.map((result): Result => {
    const isEmpty =
      result.status === 'passed' &&
      !result.step.isPreparation &&
      result.project.stack.ranNothing?.(result.output, result.step.command);
    return isEmpty ? { ...result, status: 'no tests' } : result;
  });
  remember(all, choices, context.root);
  const isUnfiltered =
    request.filter &&
    choices.some(({ selection }) => selection.filter) &&
    !ran.some(({ step }) => step.command.some((word) => word.includes(request.filter ?? '')));
  const selected = choices.flatMap(({ selection }) => selection.files ?? []);
  const notes = [
    ...idle,
    ...(isUnfiltered ? ['This runner takes no filter, so all of its tests were asked for.'] : []),
    ...(request.changed && selected.length > 0
      ? [`The change reaches ${plural(selected.length, 'test file')}.`]
      : []),
  ];
  return report(all, context, notes);
}
