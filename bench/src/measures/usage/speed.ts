import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { inSandbox, type Sandbox } from '../../harness/sandbox.ts';
import { type Figure, median, timed, versus } from '../measure.ts';
import { MB, renumbered, type Transcript, writeHistory } from './history.ts';
import { installPeer, measured, projectsOf, run, tforge, totalTokens } from './runs.ts';

const RUNS = 7;
const STATUS_RUNS = 60;
const AT_ONCE = 20;
const DAILY = ['meter', 'daily', '--json'];

const forget = ({ env }: Sandbox) =>
  rmSync(env.TFORGE_HOME ?? '', { recursive: true, force: true });

async function statusLine(sandbox: Sandbox): Promise<Figure[]> {
  const resets_at = Math.round(Date.now() / 1000) + 3600;
  const input = JSON.stringify({
    cost: { total_cost_usd: 1.5 },
    context_window: { context_window_size: 1e6, current_usage: { input_tokens: 90_000 } },
    prompt_cache: { warm: true, expires_at: resets_at },
    rate_limits: { five_hour: { used_percentage: 23, resets_at } },
  });
  const [ours, empty]: [number[], number[]] = [[], []];
  for (let index = 0; index < STATUS_RUNS; index++) {
    empty.push(run(sandbox, process.execPath, ['-e', '0'], input).ms);
    ours.push(tforge(sandbox, ['statusline'], input).ms);
  }
  let good = 0;
  const one = async () => {
    const { stdout } = await sandbox.tforge(['statusline'], { input });
    if (stdout.includes('5h 23%')) good++;
  };
  const ms = await timed(() => Promise.all(Array.from({ length: AT_ONCE }, one)));
  return [
    { what: 'status line, beside node -e 0', value: versus(median(ours), median(empty)) },
    { what: `${AT_ONCE} status lines at once`, value: `${good} right, in ${Math.round(ms)} ms` },
  ];
}

/** A first scan of 500 MB, and later ones with a file grown, in turn with ccusage. */
export function speed(transcripts: readonly Transcript[]): Promise<Figure[]> {
  return inSandbox(async (sandbox) => {
    const ccusage = await installPeer(sandbox);
    writeHistory(projectsOf(sandbox), transcripts, 500 * MB);
    const sample = transcripts.find(({ text }) => text.length > 100_000) ?? transcripts[0];
    const grown = join(projectsOf(sandbox), `0-${sample?.path}`);
    const [first, later, theirs]: [number[], number[], number[]] = [[], [], []];
    let agreements = 0;
    for (let index = 0; index < RUNS; index++) {
      forget(sandbox);
      first.push(tforge(sandbox, DAILY).ms);
      appendFileSync(grown, renumbered(sample?.text ?? '', 1000 + index), 'latin1');
      const [own, peer] = [tforge(sandbox, DAILY), ccusage(['claude', 'daily'])];
      later.push(own.ms);
      theirs.push(peer.ms);
      if (totalTokens(own) === totalTokens(peer)) agreements++;
    }
    forget(sandbox);
    return [
      { what: 'first scan of 500 MB', value: versus(median(first), median(theirs)) },
      { what: 'its peak memory', value: `${measured(sandbox, DAILY).megabytes} MB` },
      { what: 'a later run, with one file grown', value: versus(median(later), median(theirs)) },
      { what: 'runs with equal token totals', value: `${agreements} of ${RUNS}` },
      ...(await statusLine(sandbox)),
    ];
  });
}

function longLine(
  projects: string,
  type: 'user' | 'assistant',
  transcripts: readonly Transcript[],
) {
  const line = transcripts.flatMap(
    ({ text }) =>
      text.split('\n').find((row) => row.includes(`"role":"${type}","content":[`)) ?? [],
  )[0];
  const text = `${line?.replace('"content":[', `"content":[{"type":"text","text":"${'word '.repeat(10 * MB)}"},`)}\n`;
  writeHistory(projects, [{ path: join('long', 'line.jsonl'), text }], 1);
}

/** Time and memory of a first scan and of a later one, as the input grows in each direction. */
export async function scale(transcripts: readonly Transcript[]): Promise<Figure[]> {
  const inputs: Record<string, (projects: string) => void> = {
    '500 MB': (projects) => writeHistory(projects, transcripts, 500 * MB),
    '5 GB': (projects) => writeHistory(projects, transcripts, 5000 * MB),
    'one file of 600 MB': (projects) =>
      writeHistory(projects, transcripts, 600 * MB, () => join('one', 'file.jsonl')),
    'one result of 50 MB': (projects) => longLine(projects, 'user', transcripts),
    'one reply of 50 MB': (projects) => longLine(projects, 'assistant', transcripts),
  };
  const figures: Figure[] = [];
  for (const [what, write] of Object.entries(inputs)) {
    const value = await inSandbox(async (sandbox) => {
      write(projectsOf(sandbox));
      const runs = [measured(sandbox, DAILY), measured(sandbox, DAILY)];
      return runs
        .map(({ ms, megabytes }) => `${Math.round(ms)} ms and ${megabytes} MB`)
        .join(', then ');
    });
    figures.push({ what, value });
  }
  return figures;
}
