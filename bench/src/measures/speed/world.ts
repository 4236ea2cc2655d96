import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Sandbox } from '../../harness/sandbox.ts';
import { copyRepository, type Sample, sampleSymbols, withMap } from '../code/setup.ts';
import { filled } from '../compactors/speed.ts';
import { peer } from '../peers.ts';
import { tforge } from '../timing.ts';
import { MB } from '../usage/history.ts';
import { sessionWriter } from './inputs/history.ts';
import { modulePath } from './inputs/modules.ts';
import { writeProject } from './inputs/project.ts';

const SAMPLES = 15;

export const SIZES = {
  small: {
    modules: 20,
    outputBytes: 24_000,
    rows: 100,
    historyBytes: 1 * MB,
    sessions: 10,
    turns: 10,
    tasks: 3,
  },
  large: {
    modules: 1000,
    outputBytes: 10 * MB,
    rows: 100_000,
    historyBytes: 500 * MB,
    sessions: 10_000,
    /** A transcript of 100 MB. */
    turns: 6000,
    tasks: 1000,
  },
};

export interface WorldOptions {
  size: keyof typeof SIZES;
  /** A checkout to use in place of the generated project. */
  repository?: string;
  transcripts?: string;
}

/** An input that is made when the first case needs it. */
export function lazy<T>(make: () => T): () => T {
  let made: [T] | undefined;
  return () => {
    made ??= [make()];
    return made[0];
  };
}

/** The inputs of one size that several kinds of case share, in one sandbox. */
export function openWorld(sandbox: Sandbox, options: WorldOptions) {
  const amounts = SIZES[options.size];
  const { logOf, turns } = sessionWriter(sandbox);

  const samples = lazy(async (): Promise<Sample[]> => {
    if (options.repository) copyRepository(options.repository, sandbox);
    else await writeProject(sandbox, amounts.modules);
    await tforge(sandbox, ['map', 'index']);
    if (options.repository) return withMap(sandbox, (map) => sampleSymbols(map, SAMPLES));
    const spread = Array.from({ length: SAMPLES }, (_, n) => (n * amounts.modules) / SAMPLES);
    return spread.map(Math.floor).map((n) => ({ name: `make${n}`, file: modulePath(n) }));
  });

  /** An indexed project, and another of its symbols for each round. */
  async function sample(round: number): Promise<Sample> {
    const all = await samples();
    const one = all[round % all.length];
    if (!one) throw new Error('The project has no function.');
    return one;
  }

  return {
    ...options,
    ...amounts,
    sandbox,
    sample,
    logOf,
    /** What to do before the sandbox goes. */
    endings: [] as (() => unknown)[],
    output: lazy(() => filled('still waiting for worker\n', amounts.outputBytes)),
    peerIndex: lazy(() => samples().then(() => peer('CodeGraph', sandbox, ['init']))),
    /** All are one project's, so that none can be passed over. */
    pastSessions: lazy(async () => {
      await samples();
      for (let n = 0; n < amounts.sessions; n++) sandbox.write(logOf(`past-${n}`), turns(3));
      await tforge(sandbox, ['recall']);
    }),
    /** The running session's transcript. Recall does not look in its folder. */
    transcript: lazy(() =>
      sandbox.write(join(sandbox.home, 'running', 'now.jsonl'), turns(amounts.turns, 12_000)),
    ),
    addTurn: (log: string) => appendFileSync(log, turns(1, 12_000)),
  };
}

export type World = ReturnType<typeof openWorld>;
