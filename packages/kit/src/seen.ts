import { join } from 'node:path';
import { digest } from '@tf/engine/stash';
import { exclusively, folders, ifWritable, readJsonLines, writePrivate } from '@tf/store';

const MAX_REMEMBERED = 200;
const REMEMBERED_MS = 6 * 3_600_000;

type Sighting = [symbol: string, hash: string, at: number];

/** Where tforge keeps what the tools know of one project. */
export const projectData = (root: string): string => join(folders().data, 'projects', digest(root));

/** Where it keeps the code maps of all projects. */
export const mapsFolder = (): string => join(folders().data, 'maps');

const fileOf = (root: string): string => join(projectData(root), 'seen.json');

function load(root: string): Sighting[] {
  const [sightings = []] = readJsonLines<Sighting[]>(fileOf(root));
  return sightings.filter(([, , at]) => Date.now() - at < REMEMBERED_MS);
}

/** The hash that each definition had when it was last read, by its `path#Type.name`. */
export const lastSeen = (root: string): Map<string, string> =>
  new Map(load(root).map(([symbol, hash]) => [symbol, hash]));

/** Notes what a caller now knows. With no hash, it forgets the definition. */
export function noteSeen(root: string, hashes: ReadonlyMap<string, string | undefined>): void {
  if (hashes.size === 0) return;
  const fresh = [...hashes].flatMap(([symbol, hash]) => (hash ? [[symbol, hash, Date.now()]] : []));
  const update = () => {
    const earlier = load(root).filter(([symbol]) => !hashes.has(symbol));
    writePrivate(fileOf(root), JSON.stringify([...earlier, ...fresh].slice(-MAX_REMEMBERED)));
  };
  ifWritable(() => exclusively(projectData(root), 'seen', update));
}

/** Some files were changed as a whole, so nothing is known of their definitions. */
export function forgetSeen(root: string, files: readonly string[]): void {
  const isOutdated = (name: string) => files.some((file) => name.startsWith(`${file}#`));
  const outdated = [...lastSeen(root).keys()].filter(isOutdated);
  noteSeen(root, new Map(outdated.map((name) => [name, undefined])));
}
