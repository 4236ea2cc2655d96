import type { Secret } from '@tf/codemap/audit';
import { byFile, tally } from '../../text/lists.ts';
import { defineTool } from '../../tool.ts';
import { audited, scope, unreadNote } from './shared.ts';

const row = ({ line, kind, name, isTest }: Secret) =>
  `${line} ${kind}${name ? ` ${name}` : ''}${isTest ? ' (test)' : ''}`;

export const tool = defineTool({
  summary: 'Credentials in files that git does not ignore. No values.',
  input: scope,
  words: ['path'],
  async run(input, context) {
    const data = await audited(context, input, (audits, how) => audits.secrets(how));
    const rows = byFile(data.results, row);
    return { data, lines: [tally(data, 'likely secret'), ...unreadNote(data), ...rows] };
  },
});
