import { clip } from '@tf/text';
import { optionalText } from '../../fields.ts';
import { byFile, tally } from '../../text/lists.ts';
import { defineTool } from '../../tool.ts';
import { audited, scope } from './shared.ts';

const MAX_DETAIL = 200;

export const tool = defineTool({
  summary: 'Changes since a git ref that break callers, clients or deployments.',
  input: { ref: optionalText('a commit, branch or tag (default: HEAD)'), ...scope },
  words: ['ref', 'path'],
  async run({ ref = 'HEAD', ...input }, context) {
    const data = await audited(context, input, (audits, how) => audits.breaking(ref, how));
    const rows = byFile(
      data.results,
      ({ line, change, name, detail }) => `${line} ${change} ${name}: ${clip(detail, MAX_DETAIL)}`,
    );
    return { data, lines: [`${tally(data, 'breaking change')} since ${ref}`, ...rows] };
  },
});
