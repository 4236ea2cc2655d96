import { join } from 'node:path';
import { jsonLines } from '@tf/bench';
import { expect } from 'vitest';

export const writeTranscript = (sandbox, name, rows) =>
  sandbox.write(join(sandbox.home, '.claude', 'projects', name), jsonLines(rows));

export const writeData = (sandbox, name, content) =>
  sandbox.write(join(sandbox.env.TFORGE_HOME, name), content);

export async function json(sandbox, ...args) {
  const { stdout, stderr, exitCode } = await sandbox.tforge([...args, '--json']);
  expect([stderr, exitCode]).toEqual(['', 0]);
  return JSON.parse(stdout);
}

export async function screen(sandbox, columns, ...args) {
  const { stdout, stderr } = await sandbox.tforge(args, { env: { COLUMNS: String(columns) } });
  expect(stderr).toBe('');
  expect(stdout.split('\n').filter(({ length }) => length > columns)).toEqual([]);
  return stdout;
}
