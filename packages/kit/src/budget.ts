import { note } from '@tf/text';
import type { Host } from './host.ts';

/** On the safe side for code with line numbers, and for scripts that take a token a character. */
export const BYTES_PER_TOKEN = 3;

/** Room for the footer, which names a stash file by its full path. */
const FOOTER_BYTES = 240;

export const fits = (text: string, tokens: number): boolean =>
  Buffer.byteLength(text) <= tokens * BYTES_PER_TOKEN;

/** An answer's text within a budget. The whole is stashed first; if that fails, nothing is cut. */
export async function fitBudget(lines: string[], tokens: number, host: Host): Promise<string> {
  const whole = lines.join('\n');
  if (fits(whole, tokens)) return whole;
  let room = tokens * BYTES_PER_TOKEN - FOOTER_BYTES;
  const firstOver = lines.findIndex((line) => {
    room -= Buffer.byteLength(line) + 1;
    return room < 0;
  });
  const fetchCall = await host.stash(`${whole}\n`).catch(() => undefined);
  if (fetchCall === undefined) return whole;
  const footer = note(`first ${firstOver} of ${lines.length} lines. For all of it, ${fetchCall}`);
  return [...lines.slice(0, firstOver), footer].join('\n');
}
