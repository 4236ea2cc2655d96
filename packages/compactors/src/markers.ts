// All the text that a compaction adds.
import { note, plural } from '@tf/text';

/** A line in tforge's own voice, such as how to read a layout. */
export const noteOf = (text: string): string => note(text.replace(/[\r\n]+/g, ' '));

const labelled = (text: string, label?: string) => noteOf(label ? `${text} (${label})` : text);

/** Line numbers here are 1-based. */
export const gapMarker = (from: number, to: number, label: string | undefined): string =>
  labelled(`${plural(to - from + 1, 'line')} cut, ${from}-${to}`, label);

export const droppedMarker = (count: number, label: string): string =>
  labelled(`${plural(count, 'line')} cut`, label);

export const shortenedMarker = (characters: number, line: number): string =>
  note(`${characters} characters cut, line ${line}`);

export const rewrittenMarker = (without: string): string => noteOf(`shown without ${without}`);
