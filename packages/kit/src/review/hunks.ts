import type { Definition } from '@tf/codemap';
import { parseText } from '@tf/codemap';
import { clip } from '@tf/text';
import { diffArrays } from 'diff';
import type { Versions } from './versions.ts';

const DIFF_TIMEOUT_MS = 2000;
const MAX_LINE_CHARS = 400;
/** A longer definition is not shown whole for the sake of a few lines. */
const MAX_WHOLE_LINES = 80;

/** A removed line has the `line` of the one that now follows it. */
export interface Row {
  mark: ' ' | '+' | '-';
  text: string;
  line: number;
  oldLine: number;
}

export interface Touched {
  definition: Definition;
  change: 'added' | 'removed' | 'signature' | 'body';
}

export interface FileDiff extends Versions {
  rows: Row[];
  symbols: Touched[];
  added: number;
  removed: number;
}

const linesOf = (text: string): string[] => (text ? text.replace(/\n$/, '').split('\n') : []);

function rowsOf(before: string[], after: string[]): Row[] {
  const parts = diffArrays(before, after, { timeout: DIFF_TIMEOUT_MS }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  let [line, oldLine] = [1, 1];
  return parts.flatMap(({ value, added, removed }) =>
    value.map(
      (text): Row => ({
        mark: added ? '+' : removed ? '-' : ' ',
        text,
        line: removed ? line : line++,
        oldLine: added ? oldLine : oldLine++,
      }),
    ),
  );
}

const HOLDS_CODE = /^(?:function|method|constructor|macro)$/;

/** The definition that a line belongs to: a function takes in all that is declared inside it. */
export function enclosing<One extends Definition>(
  symbols: readonly One[],
  line: number,
): One | undefined {
  const around = symbols.filter(
    (one) =>
      one.firstLine <= line &&
      line <= one.endLine &&
      !/^(?:field|variant|block|heading)$/.test(one.kind),
  );
  return around.find(({ kind }) => HOLDS_CODE.test(kind)) ?? around.at(-1);
}

async function touched({ file, from, before, after }: Versions, rows: Row[]): Promise<Touched[]> {
  const [{ symbols: old }, { symbols: fresh }] = [
    await parseText(from ?? file, before),
    await parseText(file, after),
  ];
  const namesakes = (all: Definition[], { qualifiedName }: Definition) =>
    all.filter((one) => one.qualifiedName === qualifiedName);
  const found = new Map<Definition, Touched['change']>();
  for (const { mark, line, oldLine, text } of rows) {
    const one =
      mark === ' ' || !text.trim()
        ? undefined
        : mark === '+'
          ? enclosing(fresh, line)
          : enclosing(old, oldLine);
    if (!one) continue;
    const heirs = mark === '+' ? [one] : namesakes(fresh, one);
    const now =
      heirs.find(({ firstLine, endLine }) => firstLine <= line && line <= endLine + 1) ?? heirs[0];
    if (now && found.has(now)) continue;
    const then = namesakes(old, one);
    const isSame = then.some(({ signature }) => signature === now?.signature);
    found.set(
      now ?? one,
      !now ? 'removed' : then.length === 0 ? 'added' : isSame ? 'body' : 'signature',
    );
  }
  return [...found].map(([definition, change]) => ({ definition, change }));
}

export async function diffOf(versions: Versions): Promise<FileDiff> {
  const rows = rowsOf(linesOf(versions.before), linesOf(versions.after));
  const countOf = (mark: string) => rows.filter((row) => row.mark === mark).length;
  const [added, removed] = [countOf('+'), countOf('-')];
  return {
    ...versions,
    rows,
    added,
    removed,
    symbols: added + removed > 0 ? await touched(versions, rows) : [],
  };
}

export interface Detail {
  /** Show each changed definition whole. */
  isWhole: boolean;
  /** The unchanged lines on each side of a change that is not shown so. */
  context: number;
}

/** Each hunk starts with its line in the new file, and the definitions that it is in. */
export function hunkLines({ rows, symbols }: FileDiff, { isWhole, context }: Detail): string[] {
  const current = symbols
    .filter(({ change }) => change !== 'removed')
    .map(({ definition }) => definition);
  const wholes = isWhole
    ? current.filter(({ line, endLine }) => endLine - line < MAX_WHOLE_LINES)
    : [];
  const isInWhole = ({ line }: Row) =>
    wholes.some((one) => one.line <= line && line <= one.endLine);
  const isShown = rows.map(isInWhole);
  for (const [at, row] of rows.entries()) {
    const reach = isInWhole(row) || !row.text.trim() ? 0 : context;
    if (row.mark !== ' ') isShown.fill(true, Math.max(0, at - reach), at + reach + 1);
  }
  return rows.flatMap((row, at) => {
    if (!isShown[at]) return [];
    const inside = isShown[at - 1] ? undefined : enclosing(current, row.line);
    const place = inside && inside.line < row.line ? ` in ${inside.qualifiedName}` : '';
    return [
      ...(isShown[at - 1] ? [] : [`@@ ${row.line}${place}`]),
      `${row.mark}${clip(row.text, MAX_LINE_CHARS)}`.trimEnd(),
    ];
  });
}
