import { note } from '@tf/text';
import type { Host } from './host.ts';

/** On the safe side for code with line numbers, and for scripts that take a token a character. */
export const BYTES_PER_TOKEN = 3;

/** Room for the footer, which names a stash file by its full path. */
const FOOTER_BYTES = 240;

export const fits = (text: string, tokens: number): boolean =>
  Buffer.byteLength(text) <= tokens * BYTES_PER_TOKEN;

/** The leading lines that fit in some bytes. */
export function linesWithin(lines: readonly string[], bytes: number): string[] {
  let room = bytes;
  const over = lines.findIndex((line) => {
    room -= Buffer.byteLength(line) + 1;
    return room < 0;
  });
  return over < 0 ? [...lines] : lines.slice(0, over);
}

/** An answer's text within a budget. The whole is stashed first; if that fails, nothing is cut. */
export async function fitBudget(lines: string[], tokens: number, host: Host): Promise<string> {
  const whole = lines.join('\n');
  if (fits(whole, tokens)) return whole;
  const kept = linesWithin(lines, tokens * BYTES_PER_TOKEN - FOOTER_BYTES);
  const fetchCall = await host.stash(`${whole}\n`).catch(() => undefined);
  if (fetchCall === undefined) return whole;
  const footer = note(`first ${kept.length} of ${lines.length} lines. For all of it, ${fetchCall}`);
  return [...kept, footer].join('\n');
}
