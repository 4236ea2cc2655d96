import { setTimeout as sleep } from 'node:timers/promises';
import { clip } from '@tf/text';
import { count, optionalText } from '../../fields.ts';
import { type Listener, listeners } from '../../outside/listeners.ts';
import { defineTool } from '../../tool.ts';

const POLL_MS = 250;
const LAST_PORT = 65_535;

const row = ({ address, port, pid, command = '' }: Listener): string =>
  `${address}:${port} ${pid ? `pid ${pid} ${clip(command)}` : "(another user's process)"}`;

export const tool = defineTool({
  summary: 'Which process listens on a TCP port of this machine.',
  input: {
    port: optionalText('default: every port'),
    wait: count('wait this many seconds for something to listen'),
  },
  words: ['port'],
  async run({ port: typed, wait }, { cwd }) {
    const port = typed === undefined ? undefined : Number(/^:?(\d+)$/.exec(typed)?.[1]);
    if (port !== undefined && !(port >= 1 && port <= LAST_PORT))
      throw new Error(`"${typed}" is not a port, from 1 to ${LAST_PORT}.`);
    if (wait && !port) throw new Error('Name the port to wait for.');
    const deadline = Date.now() + (wait ?? 0) * 1000;
    let results = await listeners(cwd, port);
    while (results.length === 0 && Date.now() < deadline) {
      await sleep(POLL_MS);
      results = await listeners(cwd, port);
    }
    if (results.length > 0) return { data: { results }, lines: results.map(row) };
    const nothing = `Nothing listens${port ? ` on port ${port}` : ''}.`;
    return {
      data: { results },
      lines: [wait ? `TIMED OUT after ${wait} s. ${nothing}` : nothing],
      hasFailed: wait !== undefined,
    };
  },
});
