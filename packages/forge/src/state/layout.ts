import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '@tf/store';

export const PLAN_FILE = '.forge/plan.json';

/** What a run writes in `.forge`. */
const PARTS = { state: 'state', ledger: 'ledger.jsonl', logs: 'logs', backups: 'backups' } as const;

export const forgePath = (root: string, part: keyof typeof PARTS, ...rest: string[]): string =>
  join(root, '.forge', PARTS[part], ...rest);

export function isForgesOwn(path: string): boolean {
  const [first, second = ''] = path.split('/');
  return first === '.forge' && ['plan.json', ...Object.values(PARTS)].includes(second);
}

/** Keeps a run's files out of git, without a change to the project's own `.gitignore`. */
export function ignoreRunFiles(root: string): void {
  const file = join(root, '.forge', '.gitignore');
  const text = readText(file);
  const present = new Set(text?.split(/\r?\n/));
  const names = [...(text === undefined ? ['.gitignore'] : []), ...Object.values(PARTS)];
  const lines = names.map((name) => `/${name}`).filter((line) => !present.has(line));
  const gap = text && !text.endsWith('\n') ? '\n' : '';
  if (lines.length > 0) appendFileSync(file, `${gap}${lines.join('\n')}\n`);
}
