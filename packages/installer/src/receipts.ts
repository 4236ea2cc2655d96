import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { exclusively, folders, writePrivate } from '@tf/store';
import type { FileRecord } from './entries.ts';
import type { Leftover } from './plan.ts';

/** What one install did. */
export interface Receipt {
  format: 1;
  id: string;
  at: number;
  folders: string[];
  files: FileRecord[];
  leftovers: Leftover[];
}

const receiptsFolder = (): string => join(folders().data, 'installs');

const fileOf = (id: string): string =>
  join(receiptsFolder(), `${createHash('sha256').update(id).digest('hex').slice(0, 16)}.json`);

function readReceipt(file: string): Receipt {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch (cause) {
    throw new Error(`The install record ${file} is damaged. Delete it and run init again.`, {
      cause,
    });
  }
}

/** Every install, the newest first. */
export function readReceipts(): Receipt[] {
  const folder = receiptsFolder();
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith('.json'))
    .map((name) => readReceipt(join(folder, name)))
    .sort((a, b) => b.at - a.at);
}

/** Two installs at once would each write over what the other had read. */
export const inTurn = <Result>(change: () => Result): Result =>
  exclusively(receiptsFolder(), 'install', change);

export function saveReceipt(receipt: Receipt): void {
  writePrivate(fileOf(receipt.id), JSON.stringify(receipt, null, 2), { isDurable: true });
}

export function dropReceipt(id: string): void {
  rmSync(fileOf(id), { force: true });
}
