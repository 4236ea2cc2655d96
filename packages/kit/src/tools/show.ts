import { readFileSync } from 'node:fs';
import { FileStash, ownStashFolder, stashFileName, stashIdIn } from '@tf/engine/stash';
import { BYTES_PER_TOKEN } from '../budget.ts';
import type { ToolContext } from '../context.ts';
import { optionalText, text } from '../fields.ts';
import { defineTool } from '../tool.ts';

async function locate(given: string, { host, isDenied }: ToolContext): Promise<string> {
  const id = stashIdIn(given) ?? stashIdIn(stashFileName(given.replace(/^tf-/, '')));
  if (!id) throw new Error(`"${given}" is not a stash id. A note gives one as ten hex digits.`);
  const own = new FileStash(ownStashFolder());
  const [file] = own.has(id) ? [own.pathOf(id)] : await host.findStashed(stashFileName(id));
  if (!file) throw new Error(`Nothing is stashed as ${id}. Its transcript may have been deleted.`);
  if (isDenied('read', file)) throw new Error(`Your permission rules deny reading ${file}.`);
  return file;
}

function parseRange(range: string): [from: number, to: number] {
  const [, from, dash, to] = /^(\d+)(-)?(\d+)?$/.exec(range) ?? [];
  const last = dash ? Number(to ?? Number.POSITIVE_INFINITY) : Number(from);
  if (!(Number(from) >= 1 && last >= Number(from)))
    throw new Error(`"${range}" is not a range of lines. Use one such as 40-80.`);
  return [Number(from), last];
}

export const tool = defineTool({
  summary: 'Get back text that a [tforge: …] note says was cut.',
  input: {
    id: text('the id or path in the note'),
    grep: optionalText('regex'),
    lines: optionalText('such as 40-80'),
  },
  words: ['id'],
  budget: 'readBudget',
  async run({ id, grep, lines = '1-' }, context) {
    const [from, to] = parseRange(lines);
    const pattern = new RegExp(grep ?? '');
    const all = readFileSync(await locate(id, context), 'utf8')
      .replace(/\n$/, '')
      .split('\n');
    const results = all
      .slice(from - 1, to)
      .flatMap((text, index) => (pattern.test(text) ? [{ line: from + index, text }] : []));
    if (results.length === 0) throw new Error(`None of its ${all.length} lines matches.`);

    // It pages: stashing the rest again would only lead back here.
    const shown: string[] = [];
    let room = context.budget * BYTES_PER_TOKEN;
    for (const { line, text } of results) {
      room -= Buffer.byteLength(text) + 8;
      if (room < 0 && shown.length > 0) {
        shown.push(`[tforge: ${results.length - shown.length} more lines, from line ${line}]`);
        break;
      }
      shown.push(grep ? `${line}:${text}` : text);
    }
    return { data: { results }, lines: shown, isFitted: true };
  },
});
