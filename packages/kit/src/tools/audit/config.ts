import { plural } from '@tf/text';
import { byFile, tally } from '../../text/lists.ts';
import { defineTool } from '../../tool.ts';
import { audited, problemRow, scope, unreadNote } from './shared.ts';

export const tool = defineTool({
  summary: 'Settings files: syntax, repeated and missing keys, unsafe production. No values.',
  input: scope,
  words: ['path'],
  async run(input, context) {
    const data = await audited(context, input, (audits, how) => audits.config(how));
    const heading = `${tally(data, 'problem')} in ${plural(data.checked, 'settings file')}`;
    return { data, lines: [heading, ...unreadNote(data), ...byFile(data.results, problemRow)] };
  },
});
