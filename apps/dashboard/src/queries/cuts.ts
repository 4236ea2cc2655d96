import { FileStash, ownStashFolder, stashFileName } from '@tf/engine/stash';
import { readText } from '@tf/store';
import { sideBySide } from './cut-text.ts';
import { SESSION } from './one-session.ts';
import { hexId, query } from './query.ts';
import { studied } from './session.ts';

/** A note's own path is text from a transcript, so the original is found by its id alone. */
export const cut = query({ ...SESSION, cut: hexId }, async ({ id, cut: wanted }, context) => {
  const found = (await studied(id, context)).cuts.find((one) => one.id === wanted);
  if (!found) throw new Error('This session made no such cut.');
  const [file] = await (await context.product.kitHost()).findStashed(stashFileName(wanted));
  const original = file ? readText(file) : new FileStash(ownStashFolder()).read(wanted);
  return sideBySide(original, found.shown);
});
