import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inSandbox } from '../../harness/sandbox.ts';
import { bash, call } from '../../harness/turns.ts';
import { type Figure, percent } from '../measure.ts';
import type { Transcript } from './history.ts';
import { installPeer, projectsOf, tforge, totalTokens } from './runs.ts';

const VIEWS = [
  'daily',
  'weekly',
  'monthly',
  'session',
  'blocks',
  'project',
  'model',
  'agent',
  'subagent',
];
const PEER_VIEWS = ['daily', 'weekly', 'monthly', 'session'];

const sums = ({ stdout }: { stdout: string }): string => {
  const { totalTokens: tokens, totalCost } = JSON.parse(stdout).totals;
  return `${tokens.toLocaleString('en')} tokens, $${totalCost.toFixed(2)}`;
};

/** The totals of recorded sessions, in each view of each tool. */
export function totals(transcripts: readonly Transcript[]): Promise<Figure[]> {
  return inSandbox(async (sandbox) => {
    const ccusage = await installPeer(sandbox);
    for (const { path, text } of transcripts) {
      const file = join(projectsOf(sandbox), path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text, 'latin1');
    }
    const ours = VIEWS.map((view) => tforge(sandbox, ['meter', view, '--json']));
    const rowSums = ours.map(({ stdout }) => {
      const [rows] = Object.values<{ totalTokens: number }[]>(JSON.parse(stdout));
      return rows?.reduce((sum, row) => sum + row.totalTokens, 0);
    });
    const distinct = new Set([...rowSums, ...ours.map(totalTokens)]).size;
    return [
      {
        what: `tforge, in ${VIEWS.length} views`,
        value: `${[...new Set(ours.map(sums))].join('; ')}; ${distinct} distinct sum`,
      },
      ...PEER_VIEWS.map((view) => ({
        what: `ccusage claude ${view}`,
        value: sums(ccusage(['claude', view])),
      })),
    ];
  });
}

/** A session with a subagent and a compaction, priced by the client and by each tool. */
export function againstTheClient(): Promise<Figure[]> {
  return inSandbox(async (sandbox) => {
    const ccusage = await installPeer(sandbox);
    const agent = call('Agent', {
      description: 'look',
      prompt: 'SUBAGENT:a',
      run_in_background: false,
    });
    await sandbox.serve({
      main: [[bash('echo a')], [agent]],
      subagents: { a: [[bash('echo b')]] },
      ttl: '1h',
    });
    await sandbox.prompt('go', ['--allowedTools', 'Bash,Agent']);
    await sandbox.prompt('/compact', ['--continue']);
    const { total_cost_usd: cost } = await sandbox.prompt('more', ['--continue']);
    const runs = { tforge: tforge(sandbox, ['meter', '--json']), ccusage: ccusage(['daily']) };
    return Object.entries(runs).map(([name, { stdout }]) => {
      const { totalCost } = JSON.parse(stdout).totals;
      const value = `${percent(totalCost / cost)} of the client's ($${totalCost.toFixed(6)} against $${cost.toFixed(6)})`;
      return { what: `${name}, cost of a session`, value };
    });
  });
}
