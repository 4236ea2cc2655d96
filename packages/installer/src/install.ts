import { existsSync, lstatSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { copyFolder } from './copy.ts';
import { Drafts, folderToMake } from './drafts.ts';
import { applyEntries, type FileRecord, isInPlace, undoEntries } from './entries.ts';
import { formatNamed } from './formats/index.ts';
import type { Entry, InstallPlan, Pending } from './plan.ts';
import { dropReceipt, inTurn, readReceipts, saveReceipt } from './receipts.ts';

const changeOf = ({ path, value }: Entry) => ({ path, value });

const isDone = (old: FileRecord, wanted: Entry[], text: string): boolean =>
  isDeepStrictEqual(old.entries.map(changeOf), wanted.map(changeOf)) &&
  wanted.every((entry) => isInPlace(text, entry));

/** Writing would put a plain file in the link's place. */
function assertNoBrokenLink(file: string): void {
  if (!existsSync(file) && lstatSync(file, { throwIfNoEntry: false }))
    throw new Error(`${file} links to a file that is missing. Make that file, or remove the link.`);
}

/** Checks a plan against the files as they are. Nothing is written until `apply`. */
export function prepareInstall({ id, copies, entries, leftovers }: InstallPlan): Pending {
  const drafts = new Drafts();
  const standing = () => readReceipts().find((receipt) => receipt.id === id);
  const earlier = standing();
  const formats = new Map(
    [...(earlier?.files ?? []), ...entries].map((one) => [one.file, one.format]),
  );

  const files = [...formats].map(([file, format]): FileRecord => {
    assertNoBrokenLink(file);
    const old = earlier?.files.find((record) => record.file === file);
    const target = { file, format, madeFolder: old?.madeFolder ?? folderToMake(file) };
    const current = drafts.read(target);
    const wanted = entries.filter((entry) => entry.file === file);
    // Adding to a list again would move tforge's item past the user's later ones.
    if (old && isDone(old, wanted, current ?? '')) return old;
    const bare = old ? undoEntries(old, current) : current;
    const record = { ...applyEntries(target, bare, wanted), ...target };
    const { parse } = formatNamed(format);
    if (old && isDeepStrictEqual(parse(current ?? '', file), parse(record.after, file))) return old;
    drafts.write(target, record.entries.length > 0 ? record.after : bare);
    return record;
  });

  return {
    lines: [...copies.map(({ to }) => `copy tforge to ${to}`), ...drafts.describe()],
    apply: () =>
      inTurn(() => {
        drafts.assertCurrent();
        if (!isDeepStrictEqual(standing(), earlier))
          throw new Error(
            'Another install ran in the meantime, so nothing was written. Try again.',
          );
        // A receipt goes before each step, so that whatever a crash leaves done can be undone.
        const folders = copies.map(({ to }) => to);
        const receipt = { format: 1, id, at: earlier?.at ?? Date.now(), folders } as const;
        if (!earlier) saveReceipt({ ...receipt, files: [], leftovers: [] });
        try {
          for (const copy of copies) copyFolder(copy);
        } catch (error) {
          if (!earlier) dropReceipt(id);
          throw error;
        }
        saveReceipt({ ...receipt, files, leftovers });
        return drafts.save();
      }),
  };
}
