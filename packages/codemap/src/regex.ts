import { runInNewContext } from 'node:vm';
import { CodeMapError } from './errors.ts';

export function compile(source: string, flags: string): RegExp {
  try {
    return new RegExp(source, flags);
  } catch (error) {
    throw new CodeMapError('bad-query', `${(error as Error).message}.`);
  }
}

/** A regular expression can take for ever, and only `vm` can interrupt one. */
export function inTime<Result>(work: () => Result, timeout: number, refusal: string): Result {
  try {
    return runInNewContext('work()', { work }, { timeout });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new CodeMapError('bad-query', refusal);
  }
}
