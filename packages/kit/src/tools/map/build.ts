import { groupBy, plural } from '@tf/text';
import { flag } from '../../fields.ts';
import { defineTool } from '../../tool.ts';

const FILES_NAMED = 3;

const some = (what: string, files: string[]): string =>
  `${files.length} ${what}: ${files.slice(0, FILES_NAMED).join(', ')}${files.length > FILES_NAMED ? ', …' : ''}`;

export const tool = defineTool({
  summary: 'Bring the index up to date, as every query does, and say what it holds.',
  input: { rebuild: flag('parse every file again') },
  async run({ rebuild }, { map }) {
    const report = await (await map()).index({ rebuild });
    const { files, symbols, parsed, languages, withSyntaxErrors, skipped } = report;
    const counts = Object.entries(languages).sort(([, a], [, b]) => b - a);
    const lines = [
      `${plural(files, 'file')}, ${plural(symbols, 'definition')}; ${parsed} parsed now`,
      counts.map(([language, count]) => `${language} ${count}`).join(', '),
      withSyntaxErrors.length > 0 ? some('with syntax errors', withSyntaxErrors) : '',
      ...[...groupBy(skipped, ({ reason }) => reason)].map(([reason, all]) =>
        some(
          `not parsed, ${reason}`,
          all.map(({ file }) => file),
        ),
      ),
    ];
    return { data: report, lines: lines.filter(Boolean) };
  },
});
