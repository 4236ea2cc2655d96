/** All the text that a compaction adds. */

const counted = (count: number) => `${count} ${count === 1 ? 'line' : 'lines'}`;
const note = (label: string | undefined) => (label ? ` (${label.replace(/[\r\n]+/g, ' ')})` : '');

/** Line numbers here are 1-based. */
export const gapMarker = (from: number, to: number, label: string | undefined): string =>
  `[tforge: ${counted(to - from + 1)} cut, ${from}-${to}${note(label)}]`;

export const droppedMarker = (count: number): string => `[tforge: ${counted(count)} cut]`;

export const shortenedMarker = (characters: number, line: number): string =>
  `[tforge: ${characters} characters cut, line ${line}]`;

export const rewrittenMarker = (without: string): string =>
  `[tforge: shown without ${without.replace(/[\r\n]+/g, ' ')}]`;
