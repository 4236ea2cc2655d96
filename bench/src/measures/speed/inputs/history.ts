import { join } from 'node:path';
import type { Sandbox } from '../../../harness/sandbox.ts';
import { transcript } from '../../../harness/session-log.ts';
import { jsonLines, replyRow, userRow } from '../../../harness/transcript.ts';
import { madeUp, seeded } from '../../memory/made-up.ts';
import type { Transcript } from '../../usage/history.ts';

const SESSIONS = 20;
const REQUESTS = 60;
const DAY_MS = 86_400_000;

/** Sessions of about 600 kB, in which a few long results hold most of the bytes. */
export function madeUpSessions(): Transcript[] {
  const random = seeded(4);
  const { words } = madeUp(random);
  return Array.from({ length: SESSIONS }, (_, session) => {
    const sessionId = `session-${session}`;
    const usage = { inference_geo: 'not_available' };
    let read = 15_000;
    const rows = Array.from({ length: REQUESTS }, (_, n) => {
      const [id, call] = [`msg_0${session}x${n}`, `toolu_${session}x${n}`];
      const input = { command: `./job ${words(2)}` };
      const lines = Array.from({ length: 1000 ** random() }, () => words(12));
      const [at, write5m] = [Date.now() - (session + 1) * DAY_MS + n * 20_000, lines.length * 20];
      const content = [{ type: 'tool_use', id: call, name: 'Bash', input }];
      const reply = replyRow({ id, at, sessionId, content, read, write5m, output: 90, usage });
      read += write5m;
      return [
        reply,
        userRow([{ type: 'tool_result', tool_use_id: call, content: lines.join('\n') }]),
      ];
    });
    const text = jsonLines([userRow(words(30)), ...rows.flat()]);
    return { path: join('shop', `${sessionId}.jsonl`), text };
  });
}

/** The places and the text of sessions in the sandbox's own project. */
export function sessionWriter({ home, project: cwd }: Sandbox) {
  const { turn } = madeUp(seeded(1));
  return {
    logOf: (name: string | number) => join(home, '.claude', 'projects', 'one', `${name}.jsonl`),
    turns: (count: number, outputChars = 0) =>
      transcript(
        Array.from({ length: count }, () => turn(cwd, outputChars)),
        { cwd },
      ),
  };
}
