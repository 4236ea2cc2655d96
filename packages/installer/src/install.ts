import { isDeepStrictEqual } from 'node:util';
import { parseSettings } from '@tf/store';
import { copyFolder } from './copy.ts';
import { Drafts } from './drafts.ts';
import { applyEntries, type FileRecord, undoEntries } from './entries.ts';
import type { InstallPlan, Pending } from './plan.ts';
import { readReceipts, saveReceipt } from './receipts.ts';

/** Checks a plan against the files as they are. Nothing is written until `apply`. */
export function prepareInstall({ id, copies, entries, leftovers }: InstallPlan): Pending {
  const drafts = new Drafts();
  const earlier = readReceipts().find((receipt) => receipt.id === id);
  const paths = new Set([...(earlier?.files ?? []), ...entries].map(({ file }) => file));

  const files = [...paths].map((file): FileRecord => {
    const current = drafts.read(file);
    const old = earlier?.files.find((record) => record.file === file);
    const bare = old ? undoEntries(old, current) : current;
    const record = applyEntries(
      file,
      bare,
      entries.filter((entry) => entry.file === file),
    );
    const [now, next] = [current ?? '', record.after].map((text) => parseSettings(text, file));
    if (old && isDeepStrictEqual(now, next)) return old;
    drafts.write(file, record.entries.length > 0 ? record.after : bare);
    return record;
  });

  return {
    lines: [...copies.map(({ to }) => `copy tforge to ${to}`), ...drafts.describe()],
    apply() {
      drafts.assertCurrent();
      for (const copy of copies) copyFolder(copy);
      // The receipt goes first, so that whatever a crash leaves done can be undone.
      const folders = copies.map(({ to }) => to);
      saveReceipt({ format: 1, id, at: earlier?.at ?? Date.now(), folders, files, leftovers });
      return drafts.save();
    },
  };
}
