/** Words of trouble, in the commonest locales. A false match only costs a kept line. */
export const ALARM =
  /err(?:or|eur|\b|no)|fail|fatal|panic|exception|traceback|warn|deprecat|assert|abort|denied|refused|cannot|can't|could not|unable to|not found|no such|undefined|not ok|timed out|killed|segmentation|critical|[✗✘✕✖×❌]|fehler|échec|ошибк|错误|失败|エラー|失敗/i;

/** Output up to this many characters is ordinary: nothing unrecognised is cut from it. */
export const ORDINARY_SIZE = 16_000;

/** The lines of a tool's own format are short. Patterns are spared the rest, to bound their work. */
const MAX_FORMAT_LINE = 500;

export const isBlank = (line: string): boolean => line === '' || line.trim() === '';

export const matches = (pattern: RegExp | undefined, line: string | undefined): boolean =>
  pattern !== undefined &&
  line !== undefined &&
  line.length <= MAX_FORMAT_LINE &&
  pattern.test(line);

/** The last of the lines that follow `from` and pass the test, or `from` if none does. */
export function endOfRun(
  lines: readonly string[],
  from: number,
  continues: (line: string, at: number) => boolean,
): number {
  let end = from;
  while (end + 1 < lines.length && continues(lines[end + 1] ?? '', end + 1)) end++;
  return end;
}

/** Indexes of the lines that match. One search of the text is much faster than one a line. */
export function* linesMatching(text: string, pattern: RegExp): Generator<number> {
  const search = new RegExp(pattern, `${pattern.flags}g`);
  let at = 0;
  let lineEnd = text.indexOf('\n');
  while (search.test(text)) {
    while (lineEnd >= 0 && lineEnd < search.lastIndex) {
      lineEnd = text.indexOf('\n', lineEnd + 1);
      at++;
    }
    yield at;
    if (lineEnd < 0) return;
    search.lastIndex = lineEnd;
  }
}
