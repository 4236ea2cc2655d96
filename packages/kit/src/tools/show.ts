import { readFileSync } from 'node:fs';
import { linePicker, locateStashed } from '@tf/engine/stash-lines';
import { note } from '@tf/text';
import { BYTES_PER_TOKEN } from '../budget.ts';
import { optionalText, text } from '../fields.ts';
import { defineTool } from '../tool.ts';

export const tool = defineTool({
  summary: 'Get back text that a [tforge: …] note says was cut.',
  input: {
    id: text('the id or path in the note'),
    grep: optionalText('regex'),
    lines: optionalText('such as 40-80'),
  },
  words: ['id'],
  budget: 'readBudget',
  async run({ id, grep, lines }, context) {
    const pick = linePicker({ grep, lines });
    const file = await locateStashed(id, (name) => context.host.findStashed(name));
    if (context.isDenied('read', file))
      throw new Error(`Your permission rules deny reading ${file}.`);
    const results = pick(readFileSync(file, 'utf8'));

    // It pages: stashing the rest again would only lead back here.
    const shown: string[] = [];
    let room = context.budget * BYTES_PER_TOKEN;
    for (const { line, text } of results) {
      room -= Buffer.byteLength(text) + 8;
      if (room < 0 && shown.length > 0) {
        shown.push(note(`${results.length - shown.length} more lines, from line ${line}`));
        break;
      }
      shown.push(grep ? `${line}:${text}` : text);
    }
    return { data: { results }, lines: shown, isFitted: true };
  },
});
