import type { CodeMap, CodeMapOptions, ParsedText } from './types.ts';

export { CodeMapError, type Refusal } from './errors.ts';
export type * from './types.ts';

export function openCodeMap(_options: CodeMapOptions): CodeMap {
  throw new Error('The index is not built yet.');
}

/** The definitions, imports and syntax errors of a text, in the language that its path implies. */
export async function parseText(_path: string, _text: string): Promise<ParsedText> {
  throw new Error('The parser is not built yet.');
}
