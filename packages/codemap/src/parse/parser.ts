import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import type * as TreeSitter from 'web-tree-sitter';
import { assets } from '../assets.ts';
import { remember } from '../collections.ts';
import { languageOf } from '../languages/index.ts';
import type { Language } from '../languages/language.ts';
import type { SyntaxProblem } from '../types.ts';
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
  await treeSitter.Parser.init({ wasmMemory } as Partial<EmscriptenModule>);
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
 * little, takes seconds and gigabytes for Swift, and keeps the process from exiting until it is done.
 */
function compileOnce(bytes: Uint8Array): object {
  setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up --no-wasm-lazy-compilation');
  try {
    return new WebAssembly.Module(bytes);
  } finally {
    // All three, since V8 rejects a code cache that was saved under other flags.
    setFlagsFromString('--wasm-dynamic-tiering --wasm-tier-up --wasm-lazy-compilation');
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

interface Parsed {
  source: string;
  nodes: Node[];
  errors: SyntaxProblem[];
  /** How much of the text the parser had to skip. */
  damage: number;
}

function readCode(
  language: Language,
  { parser, reader, capture }: Grammar,
  text: string,
): Facts | undefined {
  const deadline = performance.now() + MAX_PARSE_MS;
  const parse = (source: string): Parsed | undefined => {
    parser.reset();
    const tree = parser.parse(source, null, {
      progressCallback: () => performance.now() > deadline,
    });
    if (!tree) return undefined;
    try {
      const nodes = reader.read(tree.rootNode, text);
      const errors = syntaxErrors(tree.rootNode);
      const skipped = errors.length > 0 ? nodes.filter(({ type }) => type === 'ERROR') : [];
      const damage = skipped.reduce(
        (sum, node) => sum + node.endIndex - node.startIndex,
        errors.length,
      );
      return { source, nodes, errors, damage };
    } finally {
      tree.delete();
    }
  };

  const rewritten = language.rewrite?.(text);
  const first = parse(rewritten?.text ?? text);
  if (!first) return undefined;
  let best = first;
  for (const repair of language.repairs ?? []) {
    const source = best.damage > 0 ? repair(best.source) : best.source;
    const repaired = source === best.source ? undefined : parse(source);
    if (repaired && repaired.damage < best.damage) best = repaired;
  }
  // A macro's body need not be valid on its own, so only the text as written can be at fault.
  const { errors = [] } = (best.damage > 0 && rewritten?.macros?.length ? parse(text) : best) ?? {};
  return {
    ...extract(language, text, capture(best.nodes), best.nodes.length, rewritten?.macros),
    errors,
  };
}

/** Gives nothing if the text takes too long to parse. */
export async function readFacts(path: string, text: string): Promise<Facts | undefined> {
  const language = languageOf(path);
  if (language === 'markdown') return factsOf(headings(text));
  if (language === 'text') return factsOf(indentedBlocks(text));
  return readCode(language, await grammarOf(language), text);
}
