import { loadConfig, PLAIN_HOST, type Replay, type ReplayOptions, replay } from '@tf/engine';
import { emptyStats, type ReadStats, readThreads, type Thread } from '@tf/transcripts';
import { ADAPTERS } from './adapters.ts';
import { progress } from './ui/output.ts';

export interface Report extends Replay {
  read: ReadStats;
  note: string;
}

const NOTE =
  "An estimate: replay holds the agent's behaviour fixed, so it cannot show a change in that or in quality.";

export const profileOf = ({ agent }: Thread) =>
  ADAPTERS.find((adapter) => adapter.agent === agent)?.replayProfile ?? PLAIN_HOST;

export async function replayThreads(
  threads: AsyncIterable<Thread> | Iterable<Thread>,
  read = emptyStats(),
  options: ReplayOptions = {},
): Promise<Report> {
  const config = { ...loadConfig(process.cwd()), enabled: true };
  return { ...(await replay(threads, profileOf, config, options)), read, note: NOTE };
}

/** Replays transcripts, with progress on a terminal. */
export function replayFiles(
  files: readonly string[],
  adapters = ADAPTERS,
  options: ReplayOptions = {},
): Promise<Report> {
  const stats = emptyStats();
  async function* threads() {
    for await (const thread of readThreads(files, stats)) {
      progress(`Replaying ${stats.files} of ${files.length} transcripts`);
      if (adapters.some(({ agent }) => agent === thread.agent)) yield thread;
    }
    progress('');
  }
  return replayThreads(threads(), stats, options);
}
