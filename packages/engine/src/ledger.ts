import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { appendPrivate, folders, readText } from '@tf/store';

/** What tforge did, in numbers and fixed words only: no entry holds conversation text. */
export type LedgerEntry =
  | { type: 'start'; host: string; mode: string; version?: string }
  | {
      type: 'compact';
      mechanism?: string;
      compactor: string;
      charsBefore: number;
      charsAfter: number;
    }
  | { type: 'prune'; reason: string; calls: number; tokens: number }
  /** The API answered the first request after a prune, or refused it. */
  | { type: 'accepted' | 'rejected' }
  | { type: 'fetch' }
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
      appendPrivate(join(ledgerFolder(), `${now.toISOString().slice(0, 10)}.jsonl`), line);
    } catch {}
  };
}

/** An error's message may quote a payload, so the ledger gets only its code or its kind. */
export function faultOf(during: string, error: unknown): LedgerEntry {
  if (process.env.TFORGE_DEBUG) console.error(error);
  const { code, name } = (error ?? {}) as NodeJS.ErrnoException;
  return { type: 'fault', during, cause: code ?? name ?? 'unknown' };
}

function parseLine(line: string): LedgerLine[] {
  try {
    return [JSON.parse(line)];
  } catch {
    return [];
  }
}

/** The entries of the latest days on which there were any, oldest first. */
export function readLedger(days: number, folder = ledgerFolder()): LedgerLine[] {
  if (!existsSync(folder)) return [];
  const files = readdirSync(folder).sort().slice(-days);
  return files.flatMap(
    (file) => readText(join(folder, file))?.split('\n').flatMap(parseLine) ?? [],
  );
}
