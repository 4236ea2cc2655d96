import { stripVTControlCharacters } from 'node:util';
import { clip } from '@tf/text';
import type { ToolContext } from '../context.ts';
import { type Ran, run, verdictOf } from '../running/run.ts';
import { outputLines } from '../running/shown.ts';
import type { Answer } from '../tool.ts';
import type { Project } from './detect.ts';
import type { Step } from './stack.ts';

const PASSED_SHARE = 0.2;

export interface Job {
  project: Project;
  steps: Step[];
}

export interface Result extends Omit<Ran, 'status'> {
  project: Project;
  status: Ran['status'] | 'no tests';
  step: Step;
}

/** Runs each project's steps in turn. Its later steps are skipped if one that they need fails. */
export async function runJobs(jobs: Job[], timeoutSeconds?: number): Promise<Result[]> {
  const results: Result[] = [];
  for (const { project, steps } of jobs) {
    for (const step of steps) {
      const ran = await run(step.command, {
        cwd: project.site.folder,
        env: step.env,
        timeoutSeconds,
      });
      const output = stripVTControlCharacters(ran.output).replaceAll('\r\n', '\n');
      const isFaulty = ran.status === 'passed' && step.failsIfItPrints && output.trim() !== '';
      const status = isFaulty ? 'failed' : ran.status;
      results.push({ ...ran, output, status, project, step });
      if (status === 'missing' && step.label) break;
      if (status !== 'passed' && step.isPreparation) break;
    }
  }
  return results;
}

function heading(result: Result, { cwd }: ToolContext): string {
  const { project, status, step } = result;
  const command =
    step.label ?? clip(result.command, 200).replaceAll(/\S*node_modules\/\.bin\//g, '');
  const verdict =
    status === 'no tests' ? `NO TEST RAN: ${command}` : verdictOf({ ...result, status, command });
  return project.site.folder === cwd ? verdict : `${verdict} (in ${project.folder})`;
}

/** A verdict for each step, with its output. Failures come first, and share most of the budget. */
export async function report(
  results: Result[],
  context: ToolContext,
  notes: string[] = [],
): Promise<Answer> {
  const failed = results.filter(({ status }) => status !== 'passed');
  const isNews = ({ step }: Result) =>
    !failed.some((one) => step.label && one.step.label === step.label);
  const passed = results.filter((one) => one.status === 'passed' && isNews(one));
  const lines = [...notes];
  for (const result of [...failed, ...passed]) {
    const hasPassed = result.status === 'passed';
    const title = heading(result, context);
    if (hasPassed && lines.includes(title)) continue;
    const tokens =
      context.budget *
      (hasPassed ? PASSED_SHARE / passed.length : (1 - PASSED_SHARE) / failed.length);
    const isQuiet =
      hasPassed &&
      (result.step.label || (result.step.isPreparation && !/warning/i.test(result.output)));
    lines.push(title, ...(isQuiet ? [] : await outputLines(result, context, tokens)));
  }
  const data = results.map(({ project, step: _, ...ran }) => ({
    stack: project.stack.name,
    folder: project.folder,
    ...ran,
  }));
  return {
    data: { passed: results.length > 0 && failed.length === 0, results: data, notes },
    lines,
    hasFailed: failed.length > 0,
  };
}
