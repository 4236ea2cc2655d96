import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Options } from 'tsup';
import { bundle } from '../../tsup.bundle.ts';
import { copyNotices } from '../../tsup.licences.ts';
import { ASSETS_FOLDER, RUNTIME_FILE, VERSION_FILE, WORKER_NAME } from './src/assets.ts';
import { LANGUAGES } from './src/languages/index.ts';

/** Whatever decides what is stored of a file. A change to it gives the index a new name. */
const VERSIONED = [
  'package.json',
  'queries',
  'src/files',
  'src/languages',
  'src/parse',
  'src/store',
];

function filesAt(path: string): string[] {
  if (path.endsWith('.json')) return [path];
  const entries = readdirSync(path, { recursive: true, withFileTypes: true });
  return entries
    .flatMap((entry) => (entry.isFile() ? [join(entry.parentPath, entry.name)] : []))
    .sort();
}

function versionOf(home: string): string {
  const hash = createHash('sha1');
  for (const file of VERSIONED.flatMap((path) => filesAt(join(home, path))))
    hash.update(readFileSync(file));
  return hash.digest('hex').slice(0, 8);
}

function packageFolder(file: string): string {
  const folder = dirname(file);
  return existsSync(join(folder, 'package.json')) ? folder : packageFolder(folder);
}

/** Copies what parsing needs to where a program in `outDir` finds it, and bundles the worker. */
export function assetParts(home: string, outDir: string): Options[] {
  const target = join(outDir, ASSETS_FOLDER);
  const require = createRequire(join(home, 'package.json'));
  const copy = (specifier: string, to: string) => {
    const file = require.resolve(specifier);
    cpSync(file, join(target, to));
    copyNotices(packageFolder(file), target);
  };
  copy('web-tree-sitter', RUNTIME_FILE);
  copy('web-tree-sitter/web-tree-sitter.wasm', 'web-tree-sitter.wasm');
  for (const { name, grammar } of LANGUAGES) copy(grammar, `grammars/${name}.wasm`);
  cpSync(join(home, 'GRAMMARS.md'), join(target, 'licences', 'GRAMMARS.md'));
  cpSync(join(home, 'queries'), join(target, 'queries'), { recursive: true });
  writeFileSync(join(target, VERSION_FILE), versionOf(home));
  return [{ ...bundle({ [WORKER_NAME]: join(home, 'src/worker.ts') }, target), shims: true }];
}
