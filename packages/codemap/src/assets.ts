// web-tree-sitter's types need these, and do not load them.
/// <reference types="emscripten" preserve="true" />
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type * as TreeSitter from 'web-tree-sitter';
import type { Language } from './languages/language.ts';

/** The folder, beside the built program, that holds what `Assets` names. */
export const ASSETS_FOLDER = 'codemap';
export const RUNTIME_FILE = 'web-tree-sitter.cjs';
export const WORKER_NAME = 'worker';
export const VERSION_FILE = 'version';

/** What is loaded only to parse, and so is kept out of every bundle. */
export interface Assets {
  runtime(): typeof TreeSitter;
  /** Changes with the grammars, the queries and the code that reads them. */
  version(): string;
  queries: string;
  grammar(language: Language): string;
  /** The sources have none, and parse on one thread. */
  worker?: string;
}

function built(folder: string): Assets {
  const runtime = join(folder, RUNTIME_FILE);
  return {
    runtime: () => createRequire(runtime)(runtime),
    version: () => readFileSync(join(folder, VERSION_FILE), 'utf8'),
    queries: join(folder, 'queries'),
    grammar: ({ name }) => join(folder, 'grammars', `${name}.wasm`),
    worker: join(folder, `${WORKER_NAME}.cjs`),
  };
}

function sourceAssets(sourceFolder: string): Assets {
  const require = createRequire(join(sourceFolder, 'index.ts'));
  return {
    runtime: () => require('web-tree-sitter'),
    version: () => 'source',
    queries: join(sourceFolder, '..', 'queries'),
    grammar: ({ grammar }) => require.resolve(grammar),
  };
}

let located: Assets | undefined;

/** For a bundle that does not have the `codemap` folder beside it. */
export function useAssets(folder: string): void {
  located = built(folder);
}

export function assets(): Assets {
  if (!located) {
    const self = fileURLToPath(import.meta.url);
    const folder = join(dirname(self), ASSETS_FOLDER);
    if (self.endsWith('.ts')) located = sourceAssets(dirname(self));
    else if (existsSync(folder)) located = built(folder);
    else throw new Error(`The code map's grammars are missing from ${folder}. Install it again.`);
  }
  return located;
}
