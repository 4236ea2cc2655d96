import { createHash } from 'node:crypto';
import { isMinified, readContent } from '../files/text.ts';
import { type Facts, factsOf } from '../parse/facts.ts';
import { readFacts } from '../parse/parser.ts';
import type { SkipReason } from '../types.ts';
import { type Column, termsOf } from './terms.ts';

export interface Job {
  file: string;
  path: string;
  bytes: number;
  stamp: number;
  /** Of the text that is indexed now. */
  hash: string | undefined;
}

export type Part = Exclude<keyof Facts, 'errors'>;

export interface Entry extends Record<Part | Column, string> {
  hash: string;
  skipped: SkipReason | null;
  symbolCount: number;
  errorCount: number;
}

/** It has no entry if the text is the one that is indexed. */
export interface Outcome {
  file: string;
  stamp: number;
  /** The hash that the job expected to find in the index. */
  known?: string;
  entry?: Entry;
}

export const hashOf = (text: string): string => createHash('sha1').update(text).digest('base64url');

function entryOf(facts: Facts, hash: string, skipped: SkipReason | null): Entry {
  return {
    hash,
    skipped,
    symbolCount: facts.symbols.length,
    errorCount: facts.errors.length,
    symbols: JSON.stringify(facts.symbols),
    links: JSON.stringify(facts.links),
    expressions: JSON.stringify(facts.expressions),
    references: JSON.stringify(facts.references),
    ...termsOf(facts),
  };
}

async function runJob({ file, path, stamp, hash: known }: Job, maxBytes: number): Promise<Outcome> {
  const skip = (reason: SkipReason, hash = '') => ({
    file,
    stamp,
    entry: entryOf(factsOf([]), hash, reason),
  });
  const { text, skipped } = readContent(path, maxBytes);
  if (skipped) return skip(skipped);
  const hash = hashOf(text);
  if (hash === known) return { file, stamp, known };
  if (isMinified(file, text)) return skip('minified', hash);
  const facts = await readFacts(file, text);
  return facts ? { file, stamp, entry: entryOf(facts, hash, null) } : skip('too slow', hash);
}

export async function runJobs(jobs: readonly Job[], maxBytes: number): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const job of jobs) outcomes.push(await runJob(job, maxBytes));
  return outcomes;
}
