import { appendPrivate } from '@tf/store';
import * as z from 'zod';
import { usageSchema } from '../usage.ts';
import { readJsonLines } from './json.ts';
import { forgePath } from './layout.ts';

export const OUTCOMES = [
  'passed',
  'check-failed',
  'incomplete',
  'stray-write',
  'refused-write',
  'conflict',
  'gave-up',
  'turn-limit',
  'over-budget',
  'timeout',
  'worker-error',
  'rate-limited',
  'unavailable',
  'logged-out',
  'interrupted',
] as const;

export type Outcome = (typeof OUTCOMES)[number];

/** An attempt that has begun. */
export const attemptSchema = z.object({
  id: z.string(),
  /** When it began, in ISO form. */
  at: z.string(),
  run: z.string(),
  task: z.string(),
  /** Counts from 1 in each run. One that is paused or interrupted keeps its number. */
  attempt: z.number(),
  agent: z.string(),
  ...usageSchema.shape,
});

const entrySchema = z.object({ ...attemptSchema.shape, outcome: z.enum(OUTCOMES) });

export type Attempt = z.output<typeof attemptSchema>;
export type LedgerEntry = z.output<typeof entrySchema>;

export const readLedger = (root: string): LedgerEntry[] =>
  readJsonLines(entrySchema, forgePath(root, 'ledger'));

/** Adds a line to the project's ledger, and to the file that gathers all projects' if there is one. */
export function addToLedger(root: string, entry: LedgerEntry, usageFile?: string): void {
  appendPrivate(forgePath(root, 'ledger'), JSON.stringify(entry));
  if (usageFile) appendPrivate(usageFile, JSON.stringify({ ...entry, project: root }));
}
