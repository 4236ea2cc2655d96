import type { JsonObject } from '@tf/store';

/** One kind of file, as keys and values. Every edit keeps the rest of the text as it is. */
export interface Format {
  /** It throws, naming the file, for text that must not be written back. */
  parse(text: string, file: string): JsonObject;
  /** Sets one key, or removes it when `value` is undefined. */
  set(text: string, path: readonly string[], value: unknown): string;
  /** Adds to a list or takes from it. Without these, the list is set whole. */
  append?(text: string, path: readonly string[], item: unknown): string;
  removeAt?(text: string, path: readonly string[], index: number): string;
}

export const lineEndingOf = (text: string): string => (text.includes('\r\n') ? '\r\n' : '\n');

/** Writing such text back would replace the bytes that could not be read. */
export function assertUtf8(text: string, file: string): void {
  if (/[\0\uFFFD]/.test(text)) throw new Error(`${file} is not UTF-8. Save it as UTF-8.`);
}

/** Puts lines at the end of a text, after a blank one. */
export function appendLines(text: string, lines: readonly string[]): string {
  const end = lineEndingOf(text);
  const gap = text === '' ? '' : text.endsWith('\n') ? end : end + end;
  return text + gap + lines.join(end) + end;
}

/** Takes out the whole lines from one offset to another, and the blank line that `appendLines` left. */
export function removeLines(text: string, from: number, to: number): string {
  const before = text.slice(0, from).replace(/[ \t]+$/, '');
  const end = text.indexOf('\n', to);
  const after = end < 0 ? '' : text.slice(end + 1);
  const isLoneGap = after === '' || /^\r?\n/.test(after);
  return (isLoneGap ? before.replace(/(\n)\r?\n$/, '$1') : before) + after;
}
