import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { CodeMapError } from '../errors.ts';
import { inTime } from '../regex.ts';
import type { CodeMap, CodeSymbol, Progress } from '../types.ts';
import { lookUp } from './lookup.ts';
import { exactName } from './neighbours.ts';
import { MissingFile, readSource, type Source } from './source.ts';
import type { Target } from './target.ts';

const LINES_AROUND_MATCH = 3;
const LINES_AROUND_LINE = 10;
const REGEX_TIMEOUT_MS = 3000;

/** With more namesakes than this, the caller has to choose. */
const MAX_NAMESAKES = 4;
const NAMESAKES_LISTED = 20;

/** The lines of one file that a target asks for. */
export interface Selection extends Source {
  /** In order, from 1. */
  numbers: number[];
  symbol?: CodeSymbol;
  indexing?: Progress;
}

function between(line: number, endLine: number, { lines }: Source): number[] {
  const [first, last] = [Math.max(1, line), Math.min(endLine, lines.length)];
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, at) => first + at);
}

function range(source: Source, line: number, endLine: number): Selection {
  if (line > Math.max(1, source.lines.length))
    throw new CodeMapError('bad-query', `${source.file} has only ${source.lines.length} lines.`);
  return { ...source, numbers: between(line, endLine, source) };
}

function matches(source: Source, pattern: RegExp): Selection {
  const scan = () => source.lines.flatMap((text, at) => (pattern.test(text) ? [at + 1] : []));
  const hits = inTime(scan, REGEX_TIMEOUT_MS, `${pattern} takes too long. Simplify it.`);
  if (hits.length === 0)
    throw new CodeMapError('bad-query', `No line of ${source.file} matches ${pattern}.`);
  const around = hits.flatMap((hit) =>
    between(hit - LINES_AROUND_MATCH, hit + LINES_AROUND_MATCH, source),
  );
  return { ...source, numbers: [...new Set(around)] };
}

async function definitions(map: CodeMap, name: string): Promise<Selection[]> {
  const { results, indexing } = await lookUp(map, name);
  const places = new Set(results.map(exactName));
  if (places.size > MAX_NAMESAKES) {
    const some = [...places].slice(0, NAMESAKES_LISTED);
    const which = some.length < places.size ? `The first ${some.length}:` : 'Name one:';
    throw new CodeMapError(
      'bad-query',
      [`${name} has ${places.size} definitions. ${which}`, ...some].join('\n'),
    );
  }
  return results.map((symbol) => ({
    ...range(readSource(map, symbol.file), symbol.firstLine, symbol.endLine),
    symbol,
    indexing,
  }));
}

async function atLine(map: CodeMap, path: string, line: number): Promise<Selection[]> {
  const source = range(readSource(map, path), line, line);
  try {
    return await definitions(map, `${source.file}:${line}`);
  } catch (error) {
    if (!(error instanceof CodeMapError)) throw error;
    return [range(source, line - LINES_AROUND_LINE, line + LINES_AROUND_LINE)];
  }
}

/** A folder may share its name with a symbol, as `config` often does. */
function isPath(map: CodeMap, name: string): boolean {
  const path = resolve(map.roots[0] ?? '', name);
  if (existsSync(path)) return !existsSync(`${path}/.`) || /^\.|[/\\]/.test(name);
  return /[/\\]/.test(name) && !name.includes('#');
}

async function selectFrom(map: CodeMap, target: Target): Promise<Selection[]> {
  switch (target.type) {
    case 'range':
      return [range(readSource(map, target.path), target.line, target.endLine)];
    case 'line':
      return atLine(map, target.path, target.line);
    case 'regex':
      return [matches(readSource(map, target.path), target.pattern)];
    case 'name':
      return isPath(map, target.name)
        ? [range(readSource(map, target.name), 1, Number.POSITIVE_INFINITY)]
        : definitions(map, target.name);
  }
}

export async function select(map: CodeMap, target: Target): Promise<Selection[]> {
  try {
    return await selectFrom(map, target);
  } catch (error) {
    // Only the index can suggest the file that was meant, so it is asked to refuse in its turn.
    if (error instanceof MissingFile) await map.file(error.file);
    throw error;
  }
}
