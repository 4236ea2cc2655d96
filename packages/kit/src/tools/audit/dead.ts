import type { DeadCode } from '@tf/codemap/audit';
import { groupBy, plural } from '@tf/text';
import { flag } from '../../fields.ts';
import { firstFew, tally } from '../../text/lists.ts';
import { defineTool } from '../../tool.ts';
import { audited, scope, unreadNote } from './shared.ts';

const HEADINGS: Record<DeadCode['reason'], string> = {
  file: 'Files that no entry point reaches',
  unused: 'Never used',
  export: 'Exported, but never imported',
};

function section(reason: DeadCode['reason'], found: DeadCode[]): string[] {
  const rows = [...groupBy(found, ({ file }) => file)].map(([file, own]) => {
    if (reason !== 'file')
      return `${file}: ${own.map(({ name, line }) => `${name}:${line}`).join(', ')}`;
    const names = own.flatMap(({ kind, name }) => (kind === 'file' ? [] : name));
    return names.length > 0 ? `${file}: ${firstFew(names, 3)}` : file;
  });
  return [`# ${HEADINGS[reason]}`, ...rows];
}

export const tool = defineTool({
  summary: 'Unused files, definitions and exports.',
  input: { ...scope, public: flag("also what is unused here but in a library's public API") },
  words: ['path'],
  async run(input, context) {
    const data = await audited(context, { ...input, includePublic: input.public }, (audits, how) =>
      audits.dead(how),
    );
    const left = data.public > 0 ? `; --public adds ${plural(data.public, 'public one')}` : '';
    const sections = [...groupBy(data.results, ({ reason }) => reason)].flatMap(([reason, found]) =>
      section(reason as DeadCode['reason'], found),
    );
    return { data, lines: [tally(data, 'finding') + left, ...unreadNote(data), ...sections] };
  },
});
