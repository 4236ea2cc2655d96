import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import type * as TreeSitter from 'web-tree-sitter';
import { assets } from '../assets.ts';
import { remember } from '../collections.ts';
import { languageOf } from '../languages/index.ts';
import type { Language } from '../languages/language.ts';
import { type Captures, capturing } from './captures.ts';
import { extract, syntaxErrors } from './extract.ts';
import { type Facts, factsOf } from './facts.ts';
import { headings, indentedBlocks } from './plain.ts';
import { Query } from './query.ts';
import { type Node, TreeReader } from './tree.ts';

/** Some texts take tree-sitter's error recovery minutes. */
const MAX_PARSE_MS = 10_000;

/** In pages of 64 KiB, as web-tree-sitter's build asks for them. */
const MEMORY = { initial: 512, maximum: 32_768 };

declare const WebAssembly: {
  Memory: new (limits: typeof MEMORY) => { buffer: ArrayBuffer };
  Module: new (bytes: Uint8Array) => object;
};

interface Grammar {
  parser: TreeSitter.Parser;
  reader: TreeReader;
  query: Query;
  capture(nodes: readonly Node[]): Captures;
}

let runtime: ReturnType<typeof startRuntime> | undefined;
const grammars = new Map<Language, Promise<Grammar>>();

async function startRuntime() {
  const treeSitter = assets().runtime();
  const wasmMemory = new WebAssembly.Memory(MEMORY);
  await treeSitter.Parser.init({ wasmMemory });
  return { treeSitter, wasmMemory };
}

export function querySource({ queries }: Language): string {
  const files = queries.flatMap((name) => {
    const folder = join(assets().queries, name);
    return readdirSync(folder)
      .sort()
      .map((file) => join(folder, file));
  });
  return files.map((file) => readFileSync(file, 'utf8')).join('\n');
}

/**
 * A grammar's lexer is one giant function. V8 would optimise it in the background, which gains
 * little, takes seconds for Swift, and keeps the process from exiting until it is done.
 */
function compileOnce(bytes: Uint8Array): object {
  setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up');
  try {
    return new WebAssembly.Module(bytes);
  } finally {
    setFlagsFromString('--wasm-dynamic-tiering');
  }
}

async function loadGrammar(language: Language): Promise<Grammar> {
  runtime ??= startRuntime();
  const { treeSitter, wasmMemory } = await runtime;
  const compiled = treeSitter.Language.loadSync(
    compileOnce(readFileSync(assets().grammar(language))),
  );
  const query = new Query(querySource(language));
  return {
    parser: new treeSitter.Parser().setLanguage(compiled),
    reader: new TreeReader(wasmMemory, compiled, (token) => query.tokens.has(token)),
    query,
    capture: capturing(query),
  };
}

export const grammarOf = (language: Language): Promise<Grammar> =>
  remember(grammars, language, () => loadGrammar(language));

function readCode(
  language: Language,
  { parser, reader, capture }: Grammar,
  text: string,
): Facts | undefined {
  const deadline = performance.now() + MAX_PARSE_MS;
  const options = { progressCallback: () => performance.now() > deadline };
  const withTree = <Result>(source: string, read: (root: TreeSitter.Node) => Result) => {
    parser.reset();
    const tree = parser.parse(source, null, options);
    try {
      return tree ? read(tree.rootNode) : undefined;
    } finally {
      tree?.delete();
    }
  };

  const rewritten = language.rewrite?.(text);
  const source = rewritten?.text ?? text;
  return withTree(source, (root) => {
    const nodes = reader.read(root, text);
    const facts = extract(language, text, capture(nodes), nodes.length, rewritten?.macros);
    // A rewritten text, such as a macro's body, need not be valid. Only the user's can be at fault.
    const errors =
      root.hasError && source !== text ? withTree(text, syntaxErrors) : syntaxErrors(root);
    return { ...facts, errors: errors ?? [] };
  });
}

/** Gives nothing if the text takes too long to parse. */
export async function readFacts(path: string, text: string): Promise<Facts | undefined> {
  const language = languageOf(path);
  if (language === 'markdown') return factsOf(headings(text));
  if (language === 'text') return factsOf(indentedBlocks(text));
  return readCode(language, await grammarOf(language), text);
}
