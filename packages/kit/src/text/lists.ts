import type { Answer as MapAnswer } from '@tf/codemap';
import { groupBy, note, plural } from '@tf/text';
import type { Answer } from '../tool.ts';

/** Rows that each start with a line number, under their files. No path is written twice. */
export function byFile<Item extends { file: string }>(
  items: readonly Item[],
  row: (item: Item) => string,
): string[] {
  return [...groupBy(items, ({ file }) => file)].flatMap(([file, group]) => {
    const rows = group.map(row);
    return rows.length === 1 ? [`${file}:${rows[0]}`] : [file, ...rows];
  });
}

/** The first few names, and how many more there are. */
export const firstFew = (names: readonly string[], most = 5): string =>
  names.slice(0, most).join(', ') + (names.length > most ? ` +${names.length - most}` : '');

/** How many results there are, and how many of them are listed. */
export function tally({ results, total }: MapAnswer<unknown>, noun: string, nouns?: string) {
  const shown = results.length < total ? `${results.length} of ` : '';
  return shown + plural(total, noun, nouns);
}

export const unfinished = ({ indexing }: Pick<MapAnswer<unknown>, 'indexing'>): string[] =>
  indexing
    ? [note(`still indexing, ${indexing.done} of ${indexing.total} files: results may be missing`)]
    : [];

/** An answer of the map's with its text, which first says so if the index was not finished. */
export const listed = (answer: MapAnswer<unknown>, lines: string[]): Answer => ({
  data: answer,
  lines: [...unfinished(answer), ...lines],
});
