import { CodeMapError } from '../errors.ts';
import { languageName } from '../languages/index.ts';
import type { Answer, CodeMap, CodeSymbol, NameOptions } from '../types.ts';

/** A block's name is its first line, so `User` also stands for `model User`. */
function blocksNamed(blocks: CodeSymbol[], name: string): CodeSymbol[] {
  const exact = blocks.filter((one) => one.qualifiedName === name || one.name === name);
  return exact.length > 0
    ? exact
    : blocks.filter((one) => one.name.split(/[^\w-]+/).includes(name));
}

/** The index holds nothing of a file with no grammar, so its blocks are found in its outline. */
async function blocksAt(map: CodeMap, typed: string): Promise<CodeSymbol[]> {
  const [, path, name, line] = /^(.+?)(?:#(.+)|:(\d+))$/.exec(typed) ?? [];
  if (!path || !/[./]/.test(path) || languageName(path) !== 'text') return [];
  const { symbols } = await map.file(path);
  if (name) return blocksNamed(symbols, name);
  return symbols.filter((one) => one.line <= Number(line) && one.endLine >= Number(line)).slice(-1);
}

/** The definitions that a name stands for, in any kind of file. */
export async function lookUp(
  map: CodeMap,
  typed: string,
  options?: NameOptions,
): Promise<Answer<CodeSymbol>> {
  try {
    return await map.symbols(typed, options);
  } catch (error) {
    if (!(error instanceof CodeMapError) || error.code !== 'unknown-symbol') throw error;
    // Such a name is far more likely a file's, and the map's refusal of that suggests files.
    if (/^[^#:]+\.\w+$/.test(typed) && languageName(typed) !== 'text') await map.file(typed);
    const results = await blocksAt(map, typed);
    if (results.length === 0) throw error;
    return { results, total: results.length };
  }
}
