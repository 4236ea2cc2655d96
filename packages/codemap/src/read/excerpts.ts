import { firstChars, note } from '@tf/text';
import { hashLines } from '../edit/hash.ts';
import { CodeMapError } from '../errors.ts';
import { type OutlineEntry, outline } from '../outline.ts';
import type { CodeMap, CodeSymbol, Lines, Progress } from '../types.ts';
import { type Selection, select } from './select.ts';
import { shareOut } from './share.ts';
import { parseTarget } from './target.ts';

/** What a line's number, or an excerpt's heading and closing note, adds when it is printed. */
const ROW_BYTES = 6;
const FRAME_BYTES = 60;
const MAX_LINE_CHARS = 2000;
const MAX_OUTLINED_LINES = 50_000;
const OUTLINE_SHARE = 1 / 3;

/** What one target shows of one file. */
export interface Excerpt extends Lines {
  file: string;
  /** The definition's, or the target as it was given. */
  name: string;
  /** `line` is a definition's own, and this that of its doc comment or decorators. */
  firstLine: number;
  /** Whole lines that follow one another. Only a regex leaves gaps. */
  runs: (Lines & { text: string })[];
  /** The runs' text together. */
  text: string;
  /** The lines that the budget left out. */
  rest: Lines[];
  /** Definitions that start in those lines, the outermost if not all fit. */
  outline: OutlineEntry[];
  symbol?: CodeSymbol;
  /** Of the whole definition. An edit that is given it refuses a definition that has changed. */
  hash?: string;
}

export interface Reading {
  results: Excerpt[];
  /** The targets that gave nothing. They do not stop the others. */
  failures: { target: string; message: string }[];
  indexing?: Progress;
}

function toRanges(numbers: readonly number[]): Lines[] {
  const ranges: Lines[] = [];
  for (const line of numbers) {
    const last = ranges.at(-1);
    if (last?.endLine === line - 1) last.endLine = line;
    else ranges.push({ line, endLine: line });
  }
  return ranges;
}

function shownLine({ lines }: Selection, line: number): string {
  const text = lines[line - 1] ?? '';
  if (text.length <= MAX_LINE_CHARS) return text;
  const head = firstChars(text, MAX_LINE_CHARS);
  return head + note(`${text.length - head.length} more characters`);
}

const bytesOf = (text: string): number => Buffer.byteLength(text) + ROW_BYTES;
const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

function countFitting(sizes: readonly number[], room: number): number {
  let used = 0;
  const firstOver = sizes.findIndex((size) => {
    used += size;
    return used > room;
  });
  return firstOver === -1 ? sizes.length : firstOver;
}

/** As many levels of the outline of some lines as fit. */
async function outlineOf({ file, lines }: Selection, rest: Lines[], room: number) {
  const [only] = rest;
  if (!only || rest.length > 1 || lines.length > MAX_OUTLINED_LINES) return [];
  const all = (await outline(file, lines.join('\n'))) ?? [];
  let entries = all.filter(({ line }) => line >= only.line && line <= only.endLine);
  const depthOf = ({ text }: OutlineEntry) => text.length - text.trimStart().length;
  const sizes = () => entries.map(({ text }) => bytesOf(text) + ROW_BYTES);
  const [, ...deeper] = [...new Set(entries.map(depthOf))].sort((a, b) => a - b);
  for (const depth of deeper.reverse()) {
    if (sum(sizes()) > room) entries = entries.filter((entry) => depthOf(entry) < depth);
  }
  return entries.slice(0, countFitting(sizes(), room));
}

async function toExcerpt(name: string, selection: Selection, sizes: number[], room: number) {
  const { file, lines, numbers, symbol } = selection;
  const outlineRoom = sum(sizes) > room ? room * OUTLINE_SHARE : 0;
  const sure = countFitting(sizes, room - outlineRoom);
  const entries = await outlineOf(selection, toRanges(numbers.slice(sure)), outlineRoom);
  const kept = countFitting(
    sizes,
    room - sum(entries.map(({ text }) => bytesOf(text) + ROW_BYTES)),
  );
  const runs = toRanges(numbers.slice(0, kept)).map(({ line, endLine }) => {
    const texts = Array.from({ length: endLine - line + 1 }, (_, at) =>
      shownLine(selection, line + at),
    );
    return { line, endLine, text: texts.join('\n') };
  });
  const firstLine = symbol?.firstLine ?? numbers[0] ?? 1;
  const endLine = symbol?.endLine ?? numbers.at(-1) ?? 0;
  return {
    file,
    line: symbol?.line ?? firstLine,
    name: symbol?.name ?? name,
    firstLine,
    endLine,
    runs,
    text: runs.map(({ text }) => text).join('\n'),
    rest: toRanges(numbers.slice(kept)),
    outline: entries.filter(({ line }) => line >= (numbers[kept] ?? 0)),
    symbol,
    hash: symbol && hashLines(lines.slice(firstLine - 1, endLine)),
  } satisfies Excerpt;
}

/** Finds what some targets ask for. `fit` then gives it within a number of bytes, as printed. */
export async function readTargets(map: CodeMap, targets: readonly string[]) {
  const found: [target: string, selection: Selection][] = [];
  const failures: Reading['failures'] = [];
  for (const target of new Set(targets)) {
    try {
      for (const selection of await select(map, parseTarget(target)))
        found.push([target, selection]);
    } catch (error) {
      if (!(error instanceof CodeMapError)) throw error;
      failures.push({ target, message: error.message });
    }
  }
  const selections = found.map(([, selection]) => selection);

  async function fit(maxBytes = Number.POSITIVE_INFINITY): Promise<Reading> {
    const sizes = selections.map((one) => one.numbers.map((line) => bytesOf(shownLine(one, line))));
    const frames = sum([
      ...selections.map(({ file }) => FRAME_BYTES + 2 * bytesOf(file)),
      ...failures.map(({ message }) => bytesOf(message)),
    ]);
    const shares = shareOut(sizes.map(sum), maxBytes - frames);
    const results: Excerpt[] = [];
    for (const [at, [target, selection]] of found.entries())
      results.push(await toExcerpt(target, selection, sizes[at] ?? [], shares[at] ?? 0));
    return { results, failures, indexing: selections.find((one) => one.indexing)?.indexing };
  }

  return { symbols: selections.flatMap(({ symbol }) => symbol ?? []), fit };
}
