import { CodeMapError } from '../errors.ts';
import { languageName } from '../languages/index.ts';
import type { ParsedText } from '../types.ts';
import { toDefinition, toImport } from './facts.ts';
import { readFacts } from './parser.ts';

/** The definitions, imports and syntax errors of a text, in the language that its path implies. */
export async function parseText(path: string, text: string): Promise<ParsedText> {
  const facts = await readFacts(path, text);
  if (!facts) throw new CodeMapError('unreadable', `${path} takes too long to parse.`);
  const { symbols, links, errors } = facts;
  return {
    language: languageName(path),
    symbols: symbols
      .map((one) => toDefinition(symbols, one))
      .sort((a, b) => a.spans.full.start - b.spans.full.start),
    imports: links.imports.map(toImport),
    errors,
  };
}
