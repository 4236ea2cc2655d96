import { count } from '../../fields.ts';
import { tally } from '../../text/lists.ts';
import { defineTool } from '../../tool.ts';
import { audited, scope } from './shared.ts';

const LISTED = 20;

export const tool = defineTool({
  summary: 'Complex functions, those in often-changed files first.',
  input: { ...scope, minComplexity: count('least cyclomatic complexity (default: 10)') },
  words: ['path'],
  async run({ limit = LISTED, ...input }, context) {
    const data = await audited(context, { ...input, limit }, (audits, how) => audits.hotspots(how));
    const rows = data.results.map(
      ({ file, line, name, complexity, lines, commits }) =>
        `${complexity} ${lines} ${commits} ${file}:${line} ${name}`,
    );
    const columns = rows.length > 0 ? ': complexity, lines, commits to the file' : '';
    return { data, lines: [tally(data, 'hotspot') + columns, ...rows] };
  },
});
