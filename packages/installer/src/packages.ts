import { cpSync, existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join, relative } from 'node:path';

const NEEDED_TO_RUN = /\.(?:c?js|json|node)$|^licen[cs]e/i;
const BUILD_FOLDERS = new Set(['node_modules', 'deps', '.deps', 'obj', 'obj.target']);

/** The folder of the package that a program in `folder` would load. */
function locate(name: string, folder: string): string | undefined {
  const places = createRequire(join(folder, 'program.js')).resolve.paths(name) ?? [];
  const found = places.find((place) => existsSync(join(place, name, 'package.json')));
  return found && realpathSync(join(found, name));
}

/**
 * Gives the programs in `to` the package that those in `from` load, with its dependencies and
 * without its sources. One that is not installed is left out, as npm leaves out an optional one.
 */
export function copyPackage(name: string, from: string, to: string, skipped: string[]): void {
  const source = locate(name, from);
  if (!source || skipped.includes(name)) return;
  const target = join(to, 'node_modules', name);
  cpSync(source, target, {
    recursive: true,
    dereference: true,
    filter: (path) =>
      statSync(path).isDirectory()
        ? !BUILD_FOLDERS.has(basename(relative(source, path)))
        : NEEDED_TO_RUN.test(basename(path)),
  });
  const { dependencies = {} } = JSON.parse(readFileSync(join(source, 'package.json'), 'utf8'));
  for (const dependency of Object.keys(dependencies))
    copyPackage(dependency, source, target, [...skipped, name]);
}
