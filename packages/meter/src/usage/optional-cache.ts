import { existsSync, renameSync } from 'node:fs';
import { isDamage, removeDatabase } from '@tf/store';
import { UsageCache } from './cache.ts';

/** A cache that fails costs time and history, so the user is told, but the report is still made. */
export class OptionalCache {
  #cache: UsageCache | undefined;
  #hasFailed = false;

  constructor(
    private readonly file: string | undefined,
    private readonly warnings: string[],
  ) {}

  use<T>(work: (cache: UsageCache) => T, mayRetry = true): T | undefined {
    if (!this.file || this.#hasFailed) return undefined;
    try {
      this.#cache ??= new UsageCache(this.file);
      return work(this.#cache);
    } catch (error) {
      this.close();
      const isDamaged = isDamage(error) || isDamage((error as Error).cause);
      if (isDamaged && mayRetry) return this.#startAfresh(this.file, work);
      this.#hasFailed = true;
      const lack = 'so this run is slower and lacks deleted transcripts';
      this.warnings.push(`The usage cache cannot be used, ${lack}. ${(error as Error).message}`);
      return undefined;
    }
  }

  close(): void {
    this.#cache?.close();
    this.#cache = undefined;
  }

  #startAfresh<T>(file: string, work: (cache: UsageCache) => T): T | undefined {
    const aside = `${file}.damaged-${Date.now()}`;
    if (existsSync(file)) renameSync(file, aside);
    removeDatabase(file);
    this.warnings.push(`The usage cache was damaged and is built anew. The old one is ${aside}.`);
    return this.use(work, false);
  }
}
