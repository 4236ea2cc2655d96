import type { Code } from '../code.ts';

export interface DotenvEntry {
  name: string;
  line: number;
  value: string;
  /** `# NAME=value`, which is how an example lists what is optional. */
  isCommented: boolean;
}

const ENTRY = /^[ \t]*(#[ \t]*)?(?:export[ \t]+)?([A-Za-z_][\w.]*)[ \t]*=[ \t]*/gm;
const VALUE = /"(?:\\.|[^"\\])*"|'[^']*'|.*/y;

const AFTER_BASE64 = /(?<=^[ \t]*[A-Za-z\d+/]{40,100}\r?\n)/my;

/** The last line of a key that was pasted with no quotes ends in `=`, and is no name. */
function isPadding(text: string, lineStart: number, value: string): boolean {
  AFTER_BASE64.lastIndex = lineStart;
  return value.trim() === '=' || (value.trim() === '' && AFTER_BASE64.test(text));
}

/** A quoted value may run over several lines, which then declare nothing. */
export function dotenvEntries(code: Code): DotenvEntry[] {
  const entries: DotenvEntry[] = [];
  let next = 0;
  for (const { 0: head, 1: comment, 2: name = '', index } of code.text.matchAll(ENTRY)) {
    if (index < next || (comment && name !== name.toUpperCase())) continue;
    VALUE.lastIndex = index + head.length;
    const written = comment ? '' : (VALUE.exec(code.text)?.[0] ?? '');
    if (!comment && isPadding(code.text, index, written)) continue;
    next = index + head.length + written.length;
    const value = /^["']/.test(written)
      ? written.slice(1, -1)
      : written.replace(/(?:^|\s)#.*/, '').trim();
    entries.push({ name, line: code.lineAt(index), value, isCommented: comment !== undefined });
  }
  return entries;
}
