import { FUNCTIONS } from './parse/facts.ts';
import { readFacts } from './parse/parser.ts';
import type { Lines } from './types.ts';

export { useAssets } from './assets.ts';
export { parseText } from './parse/parse-text.ts';

export interface OutlineEntry extends Lines {
  /** The signature, indented by its depth. */
  text: string;
}

const MAX_CHARACTERS = 4 * 2 ** 20;
/** An outline by indentation has a block for every nested statement or value, so it stops here. */
const MAX_BLOCK_DEPTH = 2;

/** A text's definitions but for fields, or nothing if it has none or is too large to parse quickly. */
export async function outline(path: string, text: string): Promise<OutlineEntry[] | undefined> {
  const facts = text.length > MAX_CHARACTERS ? undefined : await readFacts(path, text);
  const depths: number[] = [];
  const entries: OutlineEntry[] = [];
  for (const { kind, parent, lines, signature, isLocal } of facts?.symbols ?? []) {
    const depth = (depths[parent] ?? -1) + 1;
    depths.push(depth);
    const [, line, endLine] = lines;
    const isDetail =
      kind === 'field' ||
      kind === 'variant' ||
      (kind === 'block' && depth > MAX_BLOCK_DEPTH) ||
      (isLocal && FUNCTIONS.has(kind) && line === endLine);
    if (!isDetail) entries.push({ line, endLine, text: '  '.repeat(depth) + signature });
  }
  return entries.length > 0 ? entries : undefined;
}
