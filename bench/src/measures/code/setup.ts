import { cpSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type CodeMap, openCodeMap } from '@tf/codemap';
import { inSandbox, type Sandbox } from '../../harness/sandbox.ts';
import type { Figure, Measure } from '../measure.ts';

export const repositoriesIn = (folder: string): string[] =>
  readdirSync(folder).map((name) => join(folder, name));

/** Measures work on a copy, since they edit it and the peer writes its index inside. */
export const copyRepository = (root: string, { project }: Sandbox): void =>
  cpSync(join(root, '/'), project, { recursive: true, verbatimSymlinks: true });

/** Some work with the library's map of a sandbox's project. */
export async function withMap<T>(sandbox: Sandbox, work: (map: CodeMap) => Promise<T>): Promise<T> {
  const databaseFolder = join(sandbox.root, 'map');
  const map = openCodeMap({ roots: [sandbox.project], databaseFolder, watch: true });
  try {
    return await work(map);
  } finally {
    map.close();
  }
}

export const onEachRepository =
  (measure: (trial: { sandbox: Sandbox; map: CodeMap }) => Promise<Figure[]>): Measure =>
  async ({ repositories }) => {
    if (!repositories) return [{ what: 'code map', value: 'skipped: pass --repositories FOLDER' }];
    const figures: Figure[] = [];
    for (const root of repositoriesIn(repositories)) {
      const own = await inSandbox((sandbox) => {
        copyRepository(root, sandbox);
        return withMap(sandbox, (map) => measure({ sandbox, map }));
      });
      figures.push(
        ...own.map(({ what, value }) => ({ what: `${basename(root)}: ${what}`, value })),
      );
    }
    return figures;
  };

export interface Sample {
  name: string;
  file: string;
}

/**
 * Functions and methods at even steps through a repository, so that nobody picks them. Each is the
 * only one of its name in its file.
 */
export async function sampleSymbols(map: CodeMap, count: number): Promise<Sample[]> {
  const samples = new Map<string, Sample>();
  for (const file of (await map.rank()).results.map(({ file }) => file).sort()) {
    const symbols = (await map.tree(file)).results[0]?.symbols ?? [];
    const isAlone = (name: string) => symbols.filter((one) => one.name === name).length === 1;
    for (const { name, kind } of symbols)
      if ((kind === 'function' || kind === 'method') && /^\w+$/.test(name) && isAlone(name))
        samples.set(name, { name, file });
  }
  const step = Math.max(1, Math.floor(samples.size / count));
  return [...samples.values()].filter((_, at) => at % step === 0).slice(0, count);
}
