import type { Stats } from 'node:fs';
import {
  type Charge,
  type ChargeSink,
  hashOf,
  inputTokens,
  type Limit,
  type Origin,
  readCharges,
  type Statement,
} from '@tf/transcripts/charges';
import { withoutRepeats } from './dedupe.ts';
import {
  AT,
  CACHE_READ,
  type FileUsage,
  INPUT,
  KEY,
  ORIGIN,
  OUTPUT,
  REASONING,
  SEARCHES,
  WIDTH,
  WRITE_1H,
  WRITE_5M,
} from './file-usage.ts';
import { mergeLimit } from './limits.ts';

export interface ScanJob {
  path: string;
  stamp: string;
  size: number;
  modifiedAt: number;
  /** What an earlier scan found, if the file may only have grown since. */
  known?: FileUsage;
}

export const stampOf = ({ ino, size, mtimeMs, ctimeMs }: Stats): string =>
  `${ino} ${size} ${mtimeMs} ${ctimeMs}`;

/** An editor writes a new file or keeps the size, where a host only appends. */
export function mayHaveGrown(stamp: string, stats: Stats): boolean {
  const [ino, size] = stamp.split(' ').map(Number);
  return ino === stats.ino && stats.size > Number(size);
}

const isSameOrigin = (a: Origin, b: Origin): boolean =>
  a.model === b.model &&
  a.subagentId === b.subagentId &&
  a.subagent === b.subagent &&
  a.sessionId === b.sessionId &&
  a.isCopy === b.isCopy &&
  a.isFast === b.isFast &&
  a.isRegional === b.isRegional;

class Recorder implements ChargeSink {
  readonly origins: Origin[];
  readonly limits: Limit[];
  latest: Statement | undefined;
  readonly #indexes: Map<string, number>;
  #numbers: Float64Array;
  #length: number;
  #origin = 0;

  constructor(
    private readonly modifiedAt: number,
    known?: FileUsage,
  ) {
    this.origins = [...(known?.origins ?? [])];
    this.limits = [...(known?.limits ?? [])];
    this.latest = known?.statement;
    this.#indexes = new Map(this.origins.map((origin, index) => [JSON.stringify(origin), index]));
    this.#numbers = known?.numbers ?? new Float64Array(0);
    this.#length = this.#numbers.length;
  }

  charge({ id, at, origin, usage, reasoning, searches }: Charge): void {
    // A fork's copy of a request may have its usage zeroed.
    if (inputTokens(usage) + usage.output === 0) return;
    if (this.latest && at > this.latest.at) this.latest.until ??= at;
    const row = this.#length;
    if (row === this.#numbers.length) {
      const larger = new Float64Array(Math.max(row * 2, WIDTH * 64));
      larger.set(this.#numbers);
      this.#numbers = larger;
    }
    const numbers = this.#numbers;
    numbers[row + KEY] = hashOf(id);
    numbers[row + AT] = at > 0 ? at : (numbers[row - WIDTH + AT] ?? this.modifiedAt);
    numbers[row + ORIGIN] = this.#indexOf(origin);
    numbers[row + INPUT] = usage.input;
    numbers[row + CACHE_READ] = usage.cacheRead;
    numbers[row + WRITE_5M] = usage.cacheWrite5m;
    numbers[row + WRITE_1H] = usage.cacheWrite1h;
    numbers[row + OUTPUT] = usage.output;
    numbers[row + REASONING] = reasoning;
    numbers[row + SEARCHES] = searches;
    this.#length += WIDTH;
  }

  limit(limit: Limit): void {
    mergeLimit(this.limits, limit);
  }

  statement(statement: Statement): void {
    this.latest = statement;
  }

  numbers(): Float64Array {
    return this.#numbers.subarray(0, this.#length);
  }

  #indexOf(origin: Origin): number {
    const last = this.origins[this.#origin];
    if (last && isSameOrigin(last, origin)) return this.#origin;
    const key = JSON.stringify(origin);
    // The copy lets go of the line that the names were cut from.
    this.#origin = this.#indexes.get(key) ?? this.origins.push(JSON.parse(key)) - 1;
    this.#indexes.set(key, this.#origin);
    return this.#origin;
  }
}

export type ScanResult = FileUsage | { path: string; fault: string };

/** Reads a file's new bytes, or all of them if it was rewritten. */
export function scanFile({ path, stamp, size, modifiedAt, known }: ScanJob): ScanResult {
  let recorder = new Recorder(modifiedAt);
  const sinkFor = (isResumed: boolean) => {
    if (isResumed) recorder = new Recorder(modifiedAt, known);
    return recorder;
  };
  try {
    const bookmark = readCharges(path, { size, from: known?.bookmark, sinkFor });
    const { origins, limits, latest: statement } = recorder;
    return withoutRepeats({
      path,
      stamp,
      bookmark,
      origins,
      limits,
      statement,
      numbers: recorder.numbers(),
    });
  } catch (error) {
    return { path, fault: causeOf(error) };
  }
}

/** A parser's message quotes the text, which is the user's. */
export const causeOf = (error: unknown): string =>
  error instanceof SyntaxError
    ? 'it is not valid JSON'
    : ((error as NodeJS.ErrnoException).code ?? (error as Error).message);
