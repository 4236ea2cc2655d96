import { clip, plural } from '@tf/text';
import { decodeLoosely } from '../../data/decode.ts';
import { fileField, readInput } from '../../data/input.ts';
import { Room } from '../../data/room.ts';
import { counted, statistics } from '../../data/statistics.ts';
import { count, flag, optionalText } from '../../fields.ts';
import { defineTool } from '../../tool.ts';

const DEFAULT_TOP = 15;
const NUMBER = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
/** Ids, times, addresses and other numbers, which make each line of a log look new. */
const VARYING = /\b(?=[a-f-]{0,36}\d)[\da-f]{6,}(?:-[\da-f]+)*\b|\d+(?:[-:.,/T]\d+)*Z?/gi;

export const tool = defineTool({
  summary: 'Count the lines or values of a text, the commonest first. Numbers get statistics.',
  input: {
    file: fileField,
    match: optionalText(
      "count what this regex's groups capture, or else the lines that it matches",
    ),
    field: count('count this word of each line'),
    alike: flag('take lines that differ only in numbers and ids as one'),
    top: count(`how many to list (default: ${DEFAULT_TOP})`),
  },
  words: ['file'],
  async run({ file, match, field, alike, top }, context) {
    const input = await readInput(file, context);
    new Room().take(input, 'lines');
    const lines = decodeLoosely(input.bytes)
      .split(/\r\n?|\n/)
      .filter((line) => line.trim() !== '');
    const pattern = match === undefined ? undefined : new RegExp(match);
    const values = lines.flatMap((line) => {
      const found = pattern?.exec(line);
      if (found === null) return [];
      const text = found && found.length > 1 ? found.slice(1).join(' ').trim() : line.trim();
      const value = field ? text.split(/\s+/)[field - 1] : text;
      return value === undefined ? [] : alike ? value.replace(VARYING, '#') : value;
    });
    const counts = counted(values);
    const isNumeric = values.length > 0 && counts.every(([value]) => NUMBER.test(value));
    const numbers = isNumeric ? statistics(values.map(Number)) : undefined;
    // Measurements are mostly distinct, and a list of them says nothing.
    const shown = counts.slice(
      0,
      top ?? (isNumeric && counts.length > DEFAULT_TOP ? 0 : DEFAULT_TOP),
    );
    const rest = values.length - shown.reduce((sum, [, n]) => sum + n, 0);
    const results = shown.map(([value, count]) => ({ value, count }));
    return {
      data: {
        lines: lines.length,
        values: values.length,
        distinct: counts.length,
        statistics: numbers,
        results,
      },
      lines: [
        `${values.length} of ${plural(lines.length, 'line')}, ${counts.length} distinct`,
        ...(numbers
          ? [
              Object.entries(numbers)
                .map((entry) => entry.join(' '))
                .join(', '),
            ]
          : []),
        ...shown.map(([value, n]) => `${n}\t${clip(value, 200)}`),
        ...(rest > 0 && shown.length > 0
          ? [`${rest}\t(${counts.length - shown.length} others)`]
          : []),
      ],
    };
  },
});
