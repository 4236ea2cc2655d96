import type { Dockerfile } from '@tf/codemap/audit';
import { clip, plural } from '@tf/text';
import { tally } from '../../text/lists.ts';
import { defineTool } from '../../tool.ts';
import { audited, problemRow, scope } from './shared.ts';

function summary({ file, stages, ports, user, command }: Dockerfile): string {
  const facts = [
    stages.map(({ image, name }) => (name ? `${image} as ${name}` : image)).join(', '),
    ports.length > 0 && `ports ${ports.join(' ')}`,
    user && `user ${user}`,
    command && `runs ${clip(command)}`,
  ];
  return `${file}: ${facts.filter(Boolean).join('; ')}`;
}

export const tool = defineTool({
  summary: "Each Dockerfile's images, ports and command, and its problems.",
  input: scope,
  words: ['path'],
  async run(input, context) {
    const data = await audited(context, input, (audits, how) => audits.docker(how));
    const rows = data.dockerfiles.flatMap((one) => [
      summary(one),
      ...data.results.filter(({ file }) => file === one.file).map(problemRow),
    ]);
    const heading = `${tally(data, 'problem')} in ${plural(data.dockerfiles.length, 'Dockerfile')}`;
    return { data, lines: [heading, ...rows] };
  },
});
