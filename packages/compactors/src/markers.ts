/** All the text that a compaction adds. */

const counted = (count: number) => `${count} ${count === 1 ? 'line' : 'lines'}`;
const note = (label: string | undefined) => (label ? ` (${label.replace(/[\r\n]+/g, ' ')})` : '');

/** Line numbers here are 1-based. */
export const gapMarker = (from: number, to: number, label: string | undefined): string =>
  `[tforge: ${counted(to - from + 1)} cut, ${from}-${to}${note(label)}]`;

export const droppedMarker = (count: number, label: string): string =>
  `[tforge: ${counted(count)} cut${note(label)}]`;

export const shortenedMarker = (characters: number, line: number): string =>
  `[tforge: ${characters} characters cut, line ${line}]`;

/** A line in tforge's own voice, such as how to read a layout. */
export const noteOf = (text: string): string => `[tforge: ${text.replace(/[\r\n]+/g, ' ')}]`;

export const rewrittenMarker = (without: string): string => noteOf(`shown without ${without}`);
