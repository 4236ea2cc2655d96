import { chmodSync, cpSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { makePrivateFolder } from '@tf/store';
import { copyPackage } from './packages.ts';
import type { Copy } from './plan.ts';

export const removeFolder = (folder: string): void =>
  rmSync(folder, { recursive: true, force: true });

/** Replaces `to` with a copy for its owner alone. It is made aside, so a failure keeps the old one. */
export function copyFolder({ from, to, packages = [] }: Copy): void {
  const fresh = `${to}.new`;
  makePrivateFolder(dirname(to));
  removeFolder(fresh);
  cpSync(from, fresh, { recursive: true, dereference: true });
  for (const { name, loadedFrom, buildOnly } of packages)
    copyPackage(name, join(from, loadedFrom), join(fresh, loadedFrom), buildOnly);
  for (const name of ['.', ...readdirSync(fresh, { recursive: true, encoding: 'utf8' })]) {
    const path = join(fresh, name);
    // Packing can drop the execute bit, so it is set by where a file is.
    chmodSync(
      path,
      statSync(path).isDirectory() || basename(dirname(path)) === 'bin' ? 0o700 : 0o600,
    );
  }
  removeFolder(to);
  renameSync(fresh, to);
}
