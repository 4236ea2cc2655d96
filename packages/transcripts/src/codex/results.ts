import type { ToolResult } from '../events.ts';
import type { Text } from './rows.ts';

export const partsOf = (content?: Text | null): (string | undefined)[] =>
  Array.isArray(content) ? content.map((part) => part?.text) : [`${content ?? ''}`];

const HEADING = /^(?:[A-Z][^\n]{0,80}\n){1,6}?Output:\n/;
const EXIT_CODE = /^(?:Process exited with code|Exit code:) (-?\d+)$/m;

/** A result as the lines that the host puts first, and what the tool printed. */
export function splitResult(text: string): { heading: string; body: string; exitCode?: number } {
  const heading = HEADING.exec(text)?.[0] ?? '';
  const code = EXIT_CODE.exec(heading)?.[1];
  return { heading, body: text.slice(heading.length), exitCode: code ? Number(code) : undefined };
}

export function toResult(output?: Text): ToolResult {
  const parts = partsOf(output);
  const text = parts.join('');
  const isError = Boolean(splitResult(text).exitCode) || text.startsWith('Script failed');
  return { text, isError, isOpaque: parts.includes(undefined) };
}
