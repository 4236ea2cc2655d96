export const withoutBom = (text: string): string => (text[0] === '\uFEFF' ? text.slice(1) : text);

/** Edits a text as if it had no byte order mark. */
export const behindBom = (text: string, edit: (body: string) => string): string =>
  text.startsWith('\uFEFF') ? `\uFEFF${edit(text.slice(1))}` : edit(text);

export const withLf = (text: string): string => text.replaceAll('\r\n', '\n');

/** A last line counts whether or not a line break ends it. */
export function countLines(text: string): number {
  let lines = text.endsWith('\n') || text === '' ? 0 : 1;
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) lines++;
  return lines;
}

/** The number, from 1, of the line that holds an offset. */
export const lineAt = (text: string, offset: number): number =>
  text.slice(0, offset).split('\n').length;
