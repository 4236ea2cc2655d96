import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type * as TreeSitter from 'web-tree-sitter';
import { assets } from '../assets.ts';
import { remember } from '../collections.ts';
import { languageOf } from '../languages/index.ts';
import type { Language } from '../languages/language.ts';
import { sortCaptures, type Vocabulary, vocabularyOf } from './captures.ts';
import { extract, syntaxErrors } from './extract.ts';
import { type Facts, factsOf } from './facts.ts';
import { headings, indentedBlocks } from './plain.ts';

/** Some texts take tree-sitter's error recovery minutes. */
const MAX_PARSE_MS = 10_000;

interface Grammar {
  parser: TreeSitter.Parser;
  query: TreeSitter.Query;
  vocabulary: Vocabulary;
}

let runtime: Promise<typeof TreeSitter> | undefined;
const grammars = new Map<Language, Promise<Grammar>>();

async function startRuntime(): Promise<typeof TreeSitter> {
  const treeSitter = assets().runtime();
  await treeSitter.Parser.init();
  return treeSitter;
}

function querySource({ queries }: Language): string {
  const files = queries.flatMap((name) => {
    const folder = join(assets().queries, name);
    return readdirSync(folder)
      .sort()
      .map((file) => join(folder, file));
  });
  return files.map((file) => readFileSync(file, 'utf8')).join('\n');
}

async function loadGrammar(language: Language): Promise<Grammar> {
  runtime ??= startRuntime();
  const { Language: Compiled, Parser, Query } = await runtime;
  const compiled = await Compiled.load(readFileSync(assets().grammar(language)));
  const query = new Query(compiled, querySource(language));
  const parser = new Parser().setLanguage(compiled);
  return { parser, query, vocabulary: vocabularyOf(query.captureNames) };
}

function readCode(
  language: Language,
  { parser, query, vocabulary }: Grammar,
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

  const unwrapped = language.unwrapMacros?.(text);
  const source = unwrapped?.text ?? text;
  return withTree(source, (root) => {
    const matches = query.matches(root, options);
    if (options.progressCallback()) return undefined;
    const facts = extract(language, source, sortCaptures(matches, vocabulary), unwrapped?.macros);
    // A macro's body need not be valid on its own, so only the text as written can be at fault.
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
  return readCode(language, await remember(grammars, language, () => loadGrammar(language)), text);
}
