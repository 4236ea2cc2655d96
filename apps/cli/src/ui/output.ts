import colors from 'picocolors';

export const printJson = (value: unknown): void => console.log(JSON.stringify(value, null, 2));

/** The columns that output may take. A pipe has no limit unless `COLUMNS` sets one. */
export const screenWidth = (fallback = Number.POSITIVE_INFINITY): number =>
  process.stdout.columns || Number(process.env.COLUMNS) || fallback;

/** Rewrites one line on a terminal. An empty text clears it. */
export function progress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001b[K${text}`);
}

/** Text from a transcript could otherwise move the cursor or retitle the window. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\p{Cf}]+/gu, ' ');

/** Breaks plain text between words, so that it fits the screen. */
export function wrap(text: string, indent = ''): string {
  const width = Math.max(20, screenWidth() - indent.length);
  const lines: string[] = [];
  for (const word of printable(text).split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + word.length <= width)
      lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines.map((line) => indent + line).join('\n');
}

export const heading = (text: string): string => `\n${colors.bold(wrap(text))}`;
export const remark = (text: string): string => colors.dim(wrap(text));
export const indented = (text: string): string => wrap(text, '  ');

/** Prints the lines that are there. */
export function printLines(lines: readonly (string | false | undefined)[]): void {
  console.log(lines.filter((line) => typeof line === 'string').join('\n'));
}
