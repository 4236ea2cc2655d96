import { join } from 'node:path';
import { appendPrivate, dayFile, dayFiles, folders, readJsonLines } from '@tf/store';

/** The o200k tokens that each mechanism takes off every request. Below zero, it adds them. */
export type PrefixChange = Record<'main' | 'subagent', Record<string, number>>;

/** What tforge did, in numbers and fixed words only: no entry holds conversation text. */
export type LedgerEntry =
  | { type: 'start'; host: string; mode: string; version?: string; prefix?: PrefixChange }
  | {
      type: 'compact';
      mechanism: string;
      compactor: string;
      charsBefore: number;
      charsAfter: number;
    }
  | { type: 'prune'; reason: string; calls: number; tokens: number }
  /** The API answered the first request after a prune, or refused it. */
  | { type: 'accepted' | 'rejected' }
  | { type: 'fetch' }
  /** The agent spent a request on loading a tool that lean had deferred. */
  | { type: 'load'; chars: number }
  /** Memory gave the model text. An opening rides on every request of every agent from then on. */
  | { type: 'memory'; chars: number; isOpening?: boolean }
  /** Any other text that tforge gave the model unasked. */
  | { type: 'added'; mechanism: string; chars: number }
  | { type: 'guard'; guard: string }
  | { type: 'fault'; during: string; cause: string };

export type LedgerLine = LedgerEntry & { at: number; session: string };
export type Ledger = (entry: LedgerEntry) => void;

export const ledgerFolder = (data = folders().data): string => join(data, 'ledger');

/** Appends to one file a day. Bookkeeping is never a reason to fail, so a failed write is dropped. */
export function fileLedger(session: string): Ledger {
  return (entry) => {
    const now = new Date();
    const line = JSON.stringify({ at: now.getTime(), session, ...entry });
    if (process.env.TFORGE_DEBUG) console.error(`tforge: ${line}`);
    try {
      appendPrivate(dayFile(ledgerFolder(), now), line);
    } catch {}
  };
}

/** An error's message may quote a payload, so the ledger gets only its code or its kind. */
export function faultOf(during: string, error: unknown): LedgerEntry {
  if (process.env.TFORGE_DEBUG) console.error(error);
  const { code, name } = (error ?? {}) as NodeJS.ErrnoException;
  return { type: 'fault', during, cause: code ?? name ?? 'unknown' };
}

/** The entries of the latest days on which there were any, oldest first. */
export const readLedger = (days: number, folder = ledgerFolder()): LedgerLine[] =>
  dayFiles(folder)
    .slice(-days)
    .flatMap(readJsonLines<LedgerLine>);

/** The entries from a moment on, oldest first. */
export function ledgerSince(from: number, folder = ledgerFolder()): LedgerLine[] {
  const firstFile = dayFile(folder, new Date(from));
  const files = dayFiles(folder).filter((file) => file >= firstFile);
  return files.flatMap(readJsonLines<LedgerLine>).filter(({ at }) => at >= from);
}
