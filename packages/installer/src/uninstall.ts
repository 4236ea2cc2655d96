import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { editSettings, parseSettings, valueAt } from '@tf/store';
import { removeFolder, stagingOf } from './copy.ts';
import { Drafts } from './drafts.ts';
import { undoEntries } from './entries.ts';
import type { Entry, Leftover, Pending } from './plan.ts';
import { dropReceipt, inTurn, type Receipt, readReceipts } from './receipts.ts';

const keyOf = ({ file, path }: Entry): string => JSON.stringify([file, path]);

const remainsOf = ({ folders, leftovers }: Receipt): Leftover[] => [
  ...folders.flatMap((folder) => [{ folder }, { folder: stagingOf(folder) }]),
  ...leftovers,
];

export const installedIds = (): string[] => readReceipts().map(({ id }) => id);

/** When an install was first made, if it stands. */
export const installedAt = (id: string): number | undefined =>
  readReceipts().find((receipt) => receipt.id === id)?.at;

/** Works out how to undo some installs. Nothing is written until `apply`. */
export function prepareUninstall(ids: readonly string[]): Pending {
  const drafts = new Drafts();
  const all = readReceipts();
  const receipts = all.filter(({ id }) => ids.includes(id));
  const staying = all.filter(({ id }) => !ids.includes(id));
  const stillUsed = staying.flatMap(remainsOf);
  const stillSet = staying.flatMap(({ files }) =>
    files.flatMap(({ entries }) => entries.map(keyOf)),
  );
  const going = new Set<string>();

  for (const receipt of receipts) {
    for (const record of receipt.files) {
      if (record.entries.every((entry) => stillSet.includes(keyOf(entry)))) continue;
      drafts.write(record, undoEntries(record, drafts.read(record)));
    }
    for (const leftover of remainsOf(receipt)) {
      if (stillUsed.some((used) => isDeepStrictEqual(used, leftover))) continue;
      if ('folder' in leftover) {
        if (existsSync(leftover.folder)) going.add(leftover.folder);
        continue;
      }
      const { file, path } = leftover;
      const text = drafts.read({ file }) ?? '';
      if (valueAt(parseSettings(text, file), path))
        drafts.write({ file }, editSettings(text, path, undefined));
    }
  }

  return {
    lines: [...drafts.describe(), ...[...going].map((folder) => `remove ${folder}`)],
    apply: () =>
      inTurn(() => {
        drafts.assertCurrent();
        const backups = drafts.save();
        for (const folder of going) removeFolder(folder);
        for (const { id } of receipts) dropReceipt(id);
        return backups;
      }),
  };
}
