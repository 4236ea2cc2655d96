import { SessionIndex } from '@tf/memory';
import {
  explained,
  identityOf,
  isDamage,
  isUnwritable,
  setAside,
  UnreadableDatabaseError,
} from '@tf/store';
import { fileLedger } from '../ledger.ts';
import { sessionIndexFile } from './place.ts';

export interface Access<Store> {
  file: string;
  /** What `doctor` calls it. */
  title: string;
  open(isDetached: boolean): Store;
  /** Whether a new database could be filled again. If not, a damaged one is left as it is. */
  canRebuild: boolean;
  /** The work need not be saved, so a copy in memory will do where the file cannot be written. */
  isReading?: boolean;
  onRebuild?(damagedFile: string): void;
}

/** SQLite checks its own structures, but not the JSON in them. */
const isGarbled = (error: unknown): boolean =>
  isDamage(error) || (error instanceof SyntaxError && error.message.includes('JSON'));

/** Opens a database for some work, which is done again if the file proves damaged or unwritable. */
export async function using<Store extends { close(): void }, T>(
  { file, title, open, canRebuild, isReading, onRebuild }: Access<Store>,
  work: (store: Store) => T | Promise<T>,
): Promise<T> {
  async function attempt(isDetached: boolean): Promise<T> {
    const store = open(isDetached);
    try {
      return await work(store);
    } finally {
      store.close();
    }
  }

  const identity = identityOf(file);
  try {
    return await attempt(false)
      .catch((error) => {
        if (!canRebuild || !isGarbled(error)) throw error;
        const aside = setAside(file, identity);
        if (aside) {
          fileLedger('')({ type: 'fault', during: `reading ${title}`, cause: 'damaged, rebuilt' });
          onRebuild?.(aside);
        }
        return attempt(false);
      })
      .catch((error) => {
        if (!isReading || !isUnwritable(error)) throw error;
        return attempt(true);
      });
  } catch (cause) {
    if (!isGarbled(cause)) throw explained(file, cause);
    throw new UnreadableDatabaseError(`${file} is damaged. Move it aside and try again.`, {
      cause,
    });
  }
}

export const sessionIndex = (): Access<SessionIndex> => ({
  file: sessionIndexFile(),
  title: 'the index of sessions',
  open: (isDetached) => new SessionIndex(sessionIndexFile(), { isDetached }),
  canRebuild: true,
});
