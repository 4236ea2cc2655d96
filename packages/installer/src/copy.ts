import {
  chmodSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { explained, makePrivateFolder, readJsonLines, writePrivate } from '@tf/store';
import { copyPackage } from './packages.ts';
import type { Copy } from './plan.ts';

/** When each part of an earlier build went out of use. */
const RETIRED = 'retired.json';
/** A program that is running may yet load a part of its own build, whose name the next one lacks. */
const IS_LOADED_LATE = /\.cjs$/;
const RETIREMENT_MS = 7 * 86_400_000;

export const removeFolder = (folder: string): void =>
  rmSync(folder, { recursive: true, force: true });

const filesUnder = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .filter((name) => name !== RETIRED);

/** Packing can drop the execute bit, so it is set by where a file is. */
const modeOf = (file: string): number => (basename(dirname(file)) === 'bin' ? 0o700 : 0o600);

const isSame = (a: string, b: string): boolean =>
  statSync(a).size === statSync(b).size && readFileSync(a).equals(readFileSync(b));

/** How a copy stands against the folder that it was made from. */
export function compareCopy(from: string, to: string): { missing?: string; isCurrent: boolean } {
  const names = filesUnder(from);
  const [missing] = names.map((name) => join(to, name)).filter((file) => !existsSync(file));
  const isCurrent = names.every((name) => {
    const copy = join(to, name);
    return !existsSync(copy) || isSame(join(from, name), copy);
  });
  // Another build names its parts otherwise, so only a current copy can be said to lack one.
  return isCurrent ? { missing, isCurrent } : { isCurrent };
}

/** New names go first, so that at every moment each program finds the parts that it names. */
function moveIn(names: readonly string[], from: string, to: string): void {
  const added = new Set(names.filter((name) => !existsSync(join(to, name))));
  for (const name of [...added, ...names.filter((one) => !added.has(one))]) {
    const [fresh, file] = [join(from, name), join(to, name)];
    // Windows will not replace a native module that a session has loaded.
    const isKept = !added.has(name) && isSame(fresh, file);
    chmodSync(isKept ? file : fresh, modeOf(file));
    if (isKept) continue;
    makePrivateFolder(dirname(file));
    renameSync(fresh, file);
  }
}

function retireAllBut(names: ReadonlySet<string>, folder: string): void {
  const list = join(folder, RETIRED);
  const [before = {}] = readJsonLines<Record<string, number>>(list);
  const kept: Record<string, number> = {};
  for (const name of filesUnder(folder).filter((one) => !names.has(one))) {
    const since = before[name] ?? Date.now();
    if (IS_LOADED_LATE.test(name) && Date.now() - since < RETIREMENT_MS) kept[name] = since;
    else rmSync(join(folder, name));
  }
  if (Object.keys(kept).length > 0) writePrivate(list, JSON.stringify(kept));
  else rmSync(list, { force: true });
}

/** Where a copy is made before it is moved in. */
export const stagingOf = (to: string): string => `${to}.new`;

/**
 * Makes `to` a copy for its owner alone. It is made aside, so a failure keeps the old one, and moved
 * in a file at a time, so that sessions which run from the folder never find it gone.
 */
export function copyFolder({ from, to, packages = [] }: Copy): void {
  const fresh = stagingOf(to);
  try {
    removeFolder(fresh);
    makePrivateFolder(fresh);
    cpSync(from, fresh, { recursive: true, dereference: true });
    for (const { name, loadedFrom, buildOnly } of packages)
      copyPackage(name, join(from, loadedFrom), join(fresh, loadedFrom), buildOnly);
    const names = filesUnder(fresh);
    moveIn(names, fresh, to);
    retireAllBut(new Set(names), to);
  } catch (error) {
    throw explained(to, error);
  } finally {
    removeFolder(fresh);
  }
}
