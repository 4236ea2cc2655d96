import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openAudits } from '../../src/audit/index.ts';
import { editable } from '../edit-support.ts';

/** A throw-away project of these files, with its audits. */
export function audited(files, options = {}) {
  const { root, write } = editable(files);
  const audits = openAudits({
    roots: [root],
    databaseFolder: join(root, '..', 'maps'),
    ...options,
  });
  onTestFinished(() => audits.close());
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], {
      cwd: root,
      env: { PATH: process.env.PATH, HOME: join(root, '..') },
      stdio: 'pipe',
    });
  const commit = () => {
    for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Save']]) git(...args);
  };
  return { ...audits, root, write, commit };
}

export const lines = (...all) => `${all.join('\n')}\n`;

/** The same files as an editor on Windows may save them. */
const savedOnWindows = (files) =>
  Object.fromEntries(
    Object.entries<string>(files).map(([name, text]) => [
      name,
      `\uFEFF${text.replaceAll('\n', '\r\n')}`,
    ]),
  );

export const SAVED = [
  ['plainly', (files) => files],
  ['with a BOM and CRLF', savedOnWindows],
] as const;
