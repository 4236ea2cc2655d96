import { lstatSync, readdirSync, readFileSync, rmSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { digest, parseState, type SessionContext, stashFileName } from '@tf/engine';
import * as z from 'zod/mini';

// The sandbox lets the filter write only to the temporary folder, so it leaves its work there for
// the next hook, which runs outside. Any command can write there too: the hook takes nothing on
// trust, follows no link, and never writes there itself.

export const spoolOf = (stashFolder: string): string =>
  join(tmpdir(), `tforge-${digest(stashFolder)}`);

export const RECEIPT = 'tf-receipt-';

/** Whether a path is what it seems and the user's own, which in a shared folder it need not be. */
export function isOwn(path: string, kind: 'isFile' | 'isDirectory'): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats?.[kind]() === true && stats.uid === process.getuid?.();
}

const word = z.string().check(z.regex(/^[\w+@/.-]{1,200}$/));
const entrySchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('fetch') }),
  z.object({ type: z.literal('memory'), chars: z.number() }),
  z.object({ type: z.literal('fault'), during: z.literal('the filter of codex'), cause: word }),
  z.object({
    type: z.literal('compact'),
    mechanism: word,
    compactor: word,
    charsBefore: z.number(),
    charsAfter: z.number(),
  }),
]);
const receiptSchema = z.object({ state: z.unknown(), ledger: z.array(z.unknown()) });

const MAX_PARALLEL = 16;

function applyReceipt(context: SessionContext, text: string): void {
  const receipt = receiptSchema.safeParse(JSON.parse(text)).data;
  const entries = receipt?.ledger.flatMap((entry) => entrySchema.safeParse(entry).data ?? []);
  for (const entry of entries ?? []) context.ledger(entry);
  const theirs = receipt && parseState(receipt.state);
  if (!theirs) return;
  const { state } = context;
  // Commands run side by side, and each filter knows only of its own.
  const keys = new Set(theirs.sightings.map((one) => JSON.stringify(one)));
  const added = state.sightings
    .slice(-MAX_PARALLEL)
    .filter((one) => !keys.has(JSON.stringify(one)));
  state.sightings = [...added, ...theirs.sightings];
  state.agents = theirs.agents;
  context.saveState();
}

function take(context: SessionContext, file: string, name: string): void {
  const text = readFileSync(file, 'utf8');
  if (name === stashFileName(digest(text))) context.stash.save(text);
  else if (!name.startsWith(RECEIPT) || !name.endsWith('.json')) return;
  // Of hooks that run at once, only one gets past this.
  unlinkSync(file);
  if (name.startsWith(RECEIPT)) applyReceipt(context, text);
}

/** Moves what the filters left into the session's stash, state and ledger. */
export function collect(context: SessionContext, spool: string): void {
  for (const name of isOwn(spool, 'isDirectory') ? readdirSync(spool).sort() : []) {
    try {
      if (isOwn(join(spool, name), 'isFile')) take(context, join(spool, name), name);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    }
  }
}

export function removeIfEmpty(spool: string): void {
  if (isOwn(spool, 'isDirectory') && readdirSync(spool).length === 0)
    rmSync(spool, { recursive: true });
}
