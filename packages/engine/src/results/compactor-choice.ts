import { createRequire } from 'node:module';
import type { CompactOptions, Compactor } from '@tf/compactors';
import { configFile } from '../config/load.ts';
import type { Config } from '../config/schema.ts';

const isCompactor = (value: Partial<Compactor> | undefined): value is Compactor =>
  typeof value?.name === 'string' && typeof value.select === 'function';

/** Looked for beside the user's own config, so that no repository can supply the code. */
function loadPackage(name: string): Compactor[] {
  const loaded = createRequire(configFile('user', ''))(name);
  const compactors = [loaded.default ?? loaded].flat();
  if (!compactors.every(isCompactor))
    throw new Error('Its default export is neither a compactor nor a list of them');
  return compactors;
}

export interface CompactorChoice extends CompactOptions {
  /** Why a package is left out. The other compactors run without it. */
  problems: string[];
}

const choices = new WeakMap<Config['compaction'], CompactorChoice>();

/** The compactors that the settings ask for, with any packages loaded. */
export function compactorChoice({ compaction }: Config): CompactorChoice {
  const known = choices.get(compaction);
  if (known) return known;
  const problems: string[] = [];
  const extra = compaction.packages.flatMap((name) => {
    try {
      return loadPackage(name);
    } catch (error) {
      const [cause] = String((error as Error).message).split('\n');
      problems.push(`The compactor package "${name}" did not load. ${cause}.`);
      return [];
    }
  });
  const skip = compaction.caps ? [] : ['cap-*'];
  const choice = { extra, skip, noisy: compaction.noisy, problems };
  choices.set(compaction, choice);
  return choice;
}
