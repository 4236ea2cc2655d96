import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../support.ts';

export const task = (id, more = {}) => ({
  id,
  spec: `Write ${id}.`,
  files: [`${id}.txt`],
  ...more,
});

export function planned(plan, files = {}) {
  const sandbox = scratch();
  sandbox.write('.forge/plan.json', { version: 1, goal: 'A goal', ...plan });
  for (const [path, content] of Object.entries(files)) sandbox.write(path, content);
  return sandbox;
}

export function textIn(sandbox, path) {
  const file = join(sandbox.project, path);
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}

export const attemptsIn = (sandbox) =>
  (textIn(sandbox, '.forge/ledger.jsonl') ?? '')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export const outcomesIn = (sandbox) =>
  attemptsIn(sandbox).map((one) => `${one.task} ${one.outcome}`);

export const statusOf = async (sandbox) =>
  JSON.parse((await sandbox.tforge(['status', '--json'])).stdout);

/** The live processes whose command line names the sandbox, as every worker's does. */
export async function processesOf(sandbox) {
  const { stdout } = await sandbox.run('ps', ['-A', '-ww', '-o', 'args=']);
  return stdout.split('\n').filter((line) => line.includes(sandbox.root));
}

export const NEVER = new Promise(() => {});
