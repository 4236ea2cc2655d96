import type { Cycle, Timing } from '@tf/codemap/audit';
import { plural } from '@tf/text';
import { tally } from '../../text/lists.ts';
import { defineTool } from '../../tool.ts';
import { audited, scope } from './shared.ts';

const MARKS: Record<Timing, string> = { load: '', lazy: ' (lazy)', types: ' (types only)' };

/** The folder that all of its files share is written once. */
function row({ file, files, lines, timing }: Cycle): string {
  let folder = file.slice(0, file.lastIndexOf('/') + 1);
  while (!files.every((one) => one.startsWith(folder))) folder = folder.replace(/[^/]*\/$/, '');
  const steps = files.map((one, at) => `${one.slice(folder.length)}:${lines[at]}`);
  return `${folder && `${folder} `}${steps.join(' → ')} → back${MARKS[timing]}`;
}

export const tool = defineTool({
  summary: 'Import cycles, those that run at load first.',
  input: scope,
  words: ['path'],
  async run(input, context) {
    const data = await audited(context, input, (audits, how) => audits.cycles(how));
    const tangled = data.total > 0 ? ` among ${plural(data.tangles.flat().length, 'file')}` : '';
    return { data, lines: [tally(data, 'import cycle') + tangled, ...data.results.map(row)] };
  },
});
