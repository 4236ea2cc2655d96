import type { Column, Table } from '@tf/codemap/audit';
import { optionalText } from '../../fields.ts';
import { tally } from '../../text/lists.ts';
import { defineTool } from '../../tool.ts';
import { audited, scope, unreadNote } from './shared.ts';

const column = ({ name, type, isPrimary, isRequired, isUnique, references }: Column) =>
  [
    `${name} ${type}`.trimEnd() + (isRequired ? '' : '?'),
    isPrimary && 'pk',
    isUnique && 'unique',
    references && `→ ${references}`,
  ]
    .filter(Boolean)
    .join(' ');

function rows({ name, source, file, line, columns, indexes }: Table): string[] {
  const keys = indexes.map(
    (one) => `${one.isUnique ? 'unique' : 'index'}(${one.columns.join(', ')})`,
  );
  return [
    `${name} (${source}, ${file}:${line})`,
    ` ${[...columns.map(column), ...keys].join(', ')}`,
  ];
}

export const tool = defineTool({
  summary: "The database's tables, from SQL migrations and models. It connects to nothing.",
  input: { ...scope, table: optionalText('only this table') },
  words: ['path'],
  async run(input, context) {
    const data = await audited(context, input, (audits, how) => audits.schema(how));
    const heading = tally(data, 'table') + (data.total > 0 ? '; ? may be null' : '');
    return { data, lines: [heading, ...unreadNote(data), ...data.results.flatMap(rows)] };
  },
});
