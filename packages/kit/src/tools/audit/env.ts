import type { EnvVariable } from '@tf/codemap/audit';
import { plural } from '@tf/text';
import { flag } from '../../fields.ts';
import { tally } from '../../text/lists.ts';
import { defineTool } from '../../tool.ts';
import { audited, scope } from './shared.ts';

const isFault = ({ status }: EnvVariable) => status === 'undeclared' || status === 'unused';

function row({ status, name, file, line, reads }: EnvVariable): string {
  const more = reads.length > 1 ? ` +${reads.length - 1}` : '';
  const isOptional = reads.length > 0 && reads.every(({ hasDefault }) => hasDefault);
  return `${status} ${name} ${file}:${line}${more}${isOptional ? ' (has a default)' : ''}`;
}

export const tool = defineTool({
  summary: 'Environment variables that are read but not declared, or the reverse. No values.',
  input: { ...scope, all: flag('also list the variables that are in order') },
  words: ['path'],
  async run({ all, limit, path }, context) {
    const { results: every } = await audited(context, { path }, (audits, how) => audits.env(how));
    const found = all ? every : every.filter(isFault);
    const data = { results: found.slice(0, limit), total: found.length };
    const heading = all
      ? tally(data, 'variable')
      : `${tally(data, 'finding')} in ${plural(every.length, 'variable')}`;
    return { data, lines: [heading, ...data.results.map(row)] };
  },
});
