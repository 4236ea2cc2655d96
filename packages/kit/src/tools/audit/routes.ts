import { byFile, tally } from '../../text/lists.ts';
import { defineTool } from '../../tool.ts';
import { audited, scope } from './shared.ts';

export const tool = defineTool({
  summary: 'HTTP routes, with their methods and handlers.',
  input: scope,
  words: ['path'],
  async run(input, context) {
    const data = await audited(context, input, (audits, how) => audits.routes(how));
    const rows = byFile(data.results, ({ line, method, path, handler = '' }) =>
      `${line} ${method} ${path} ${handler}`.trimEnd(),
    );
    return { data, lines: [tally(data, 'route'), ...rows] };
  },
});
