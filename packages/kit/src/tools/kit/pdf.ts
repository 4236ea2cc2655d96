import { plural } from '@tf/text';
import { fileField, readInput } from '../../data/input.ts';
import { optionalText } from '../../fields.ts';
import { defineTool } from '../../tool.ts';

/** The lines that match, each with the one before and after it, as a sentence may wrap. */
function matching(text: string, pattern: RegExp): string {
  const lines = text.split('\n');
  return lines
    .filter((_, at) => lines.slice(Math.max(0, at - 1), at + 2).some((line) => pattern.test(line)))
    .join('\n');
}

export const tool = defineTool({
  summary: "A PDF's text, with a mark for each page.",
  input: {
    file: fileField,
    pages: optionalText('such as 1-3,7'),
    grep: optionalText('only the lines around this regex, in either case'),
  },
  words: ['file'],
  budget: 'readBudget',
  async run({ file, pages: ranges, grep }, context) {
    const pattern = grep === undefined ? undefined : new RegExp(grep, 'i');
    const input = await readInput(file, context);
    const { total, pages } = await (await import('../../heavy/pdf.ts')).readPages(input, ranges);
    const blank = pages.filter(({ text }) => text === '').map(({ page }) => page);
    if (blank.length === pages.length)
      throw new Error(
        `${input.name} has no text${ranges ? ' on those pages' : ''}. It is probably a scan, which needs OCR or to be read as images.`,
      );
    const results = pages
      .map(({ page, text }) => ({ page, text: pattern ? matching(text, pattern) : text }))
      .filter(({ text }) => text !== '');
    const unread =
      blank.length > 0 ? `. No text, so perhaps scanned: page ${blank.join(', ')}` : '';
    return {
      data: { pages: total, withoutText: blank, results },
      lines: [
        `${plural(total, 'page')}${pattern ? `, ${results.length} with a match` : ''}${unread}`,
        ...results.flatMap(({ page, text }) => [`[page ${page}]`, ...text.split('\n')]),
      ],
    };
  },
});
