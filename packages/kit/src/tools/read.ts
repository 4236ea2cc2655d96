import type { CodeMap, CodeSymbol } from '@tf/codemap';
import {
  type Excerpt,
  exactName,
  type Neighbours,
  neighboursOf,
  readTargets,
} from '@tf/codemap/read';
import { note, plural } from '@tf/text';
import { BYTES_PER_TOKEN } from '../budget.ts';
import { flag, texts } from '../fields.ts';
import { noteSeen } from '../seen.ts';
import { unfinished } from '../text/lists.ts';
import { neighbourLines } from '../text/neighbours.ts';
import { range } from '../text/words.ts';
import { defineTool } from '../tool.ts';

/** Neighbours may take half of the budget, at about this much for a caller, a callee and a test. */
const NEIGHBOUR_BYTES = 400;
const MAX_NEIGHBOURS = 10;
const RANGES_NAMED = 4;

async function neighbourhoods(map: CodeMap, symbols: CodeSymbol[], bytes: number) {
  const most = Math.min(MAX_NEIGHBOURS, Math.floor(bytes / 2 / NEIGHBOUR_BYTES / symbols.length));
  const found = new Map<string, { data: Neighbours; lines: string[] }>();
  for (const symbol of symbols.filter(({ kind }) => kind !== 'block')) {
    const data = await neighboursOf(map, symbol);
    found.set(exactName(symbol), { data, lines: neighbourLines(data, Math.max(1, most)) });
  }
  return found;
}

function restLines({ file, rest, outline }: Excerpt): string[] {
  if (rest.length === 0) return [];
  const count = rest.reduce((sum, { line, endLine }) => sum + endLine - line + 1, 0);
  const ranges = rest.slice(0, RANGES_NAMED).map(({ line, endLine }) => `${line}-${endLine}`);
  const more = rest.length > RANGES_NAMED ? ', …' : '';
  return [
    note(`${count} more lines, over the budget. Read ${file}:${ranges.join(', ')}${more}`),
    ...outline.map(({ line, endLine, text }) => `${range(line, endLine)} ${text}`),
  ];
}

/** `printed` holds the lines of earlier excerpts, which are not printed again. */
function excerptLines(excerpt: Excerpt, printed: Set<string>): string[] {
  const { file, symbol, runs } = excerpt;
  const rows = runs.flatMap(({ line, text }) =>
    text.split('\n').map((one, at) => `${line + at}\t${one}`),
  );
  const fresh = rows.filter((row) => !printed.has(`${file}:${row}`));
  for (const row of fresh) printed.add(`${file}:${row}`);
  const repeats =
    fresh.length < rows.length ? ` (${plural(rows.length - fresh.length, 'line')} above)` : '';
  return [`## ${symbol ? exactName(symbol) : file}${repeats}`, ...fresh, ...restLines(excerpt)];
}

export const tool = defineTool({
  summary: 'Read many symbols and ranges in one call, with line numbers.',
  input: {
    targets: texts('NAME, Type.name, path#NAME, path, path:40-80 or path:/regex/'),
    context: flag('add callers, callees and tests'),
  },
  words: ['targets'],
  budget: 'readBudget',
  async run({ targets, context }, { map, root, target, budget }) {
    const bytes = budget * BYTES_PER_TOKEN;
    const { symbols, fit } = await readTargets(await map(), targets.map(target));
    const around = await neighbourhoods(await map(), context ? symbols : [], bytes);
    const aroundText = [...around.values()].flatMap(({ lines }) => lines).join('\n');
    const { results, failures, indexing } = await fit(bytes - Buffer.byteLength(aroundText));
    const problems = failures.map(({ message }) => message);
    if (results.length === 0) throw new Error(problems.join('\n'));

    const keyOf = ({ symbol }: Excerpt) => (symbol ? exactName(symbol) : '');
    const shown = results.filter(({ symbol }) => symbol);
    noteSeen(root, new Map(shown.map((one) => [keyOf(one), one.hash])));
    const printed = new Set<string>();
    const lines = results.flatMap((excerpt, at) => {
      // Overloads share their neighbours, which follow the last of them.
      const isLast = results.findLastIndex((other) => keyOf(other) === keyOf(excerpt)) === at;
      const neighbours = isLast ? around.get(keyOf(excerpt)) : undefined;
      return [...excerptLines(excerpt, printed), ...(neighbours?.lines ?? [])];
    });
    const data = results.map((one) => ({ ...one, ...around.get(keyOf(one))?.data }));
    return {
      data: { results: data, failures, indexing },
      lines: [...unfinished({ indexing }), ...problems.map(note), ...lines],
      isPartial: failures.length > 0,
    };
  },
});
