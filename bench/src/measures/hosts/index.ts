import { join } from 'node:path';
import type { Measure } from '../measure.ts';
import { replay } from '../replay.ts';

/** The recorded sessions of one host, in a folder of its name. */
const replayOf =
  (host: string): Measure =>
  async ({ transcripts }) =>
    (await replay(transcripts && join(transcripts, host))).map(({ what, value }) => ({
      what: `${host} ${what}`,
      value,
    }));

export const hostMeasures: Record<string, Measure> = {
  'codex-replay': replayOf('codex'),
  'gemini-replay': replayOf('gemini'),
};
