import { explained, identityOf, ifWritable, isDamage, setAside } from '@tf/store';
import { UsageCache } from './cache.ts';

/** A cache that fails costs time and history, so the user is told, but the report is still made. */
export class OptionalCache {
  #cache: UsageCache | undefined;
  #identity: bigint | undefined;
  #hasFailed = false;

  constructor(
    private readonly file: string | undefined,
    private readonly warnings: string[],
  ) {}

  use<T>(work: (cache: UsageCache) => T, mayRetry = true): T | undefined {
    if (!this.file || this.#hasFailed) return undefined;
    try {
      if (!this.#cache) this.#identity = identityOf(this.file);
      this.#cache ??= new UsageCache(this.file);
      return work(this.#cache);
    } catch (error) {
      this.close();
      const isDamaged = isDamage(error) || error instanceof SyntaxError;
      if (isDamaged && mayRetry) return this.#startAfresh(this.file, work);
      this.#hasFailed = true;
      const { message } = explained(this.file, error) as Error;
      const lack = 'so this run is slower and lacks deleted transcripts';
      this.warnings.push(`The usage cache cannot be used, ${lack}. ${message}`);
      return undefined;
    }
  }

  close(): void {
    this.#cache?.close();
    this.#cache = undefined;
  }

  #startAfresh<T>(file: string, work: (cache: UsageCache) => T): T | undefined {
    const aside = ifWritable(() => setAside(file, this.#identity));
    if (aside)
      this.warnings.push(`The usage cache was damaged and is built anew. The old one is ${aside}.`);
    return this.use(work, false);
  }
}
