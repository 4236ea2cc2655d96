import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inSandbox, type Sandbox } from '../../harness/sandbox.ts';
import { bash, call } from '../../harness/turns.ts';
import { type Figure, percent } from '../measure.ts';
import { peer } from '../peers.ts';
import { type Cost, tforge } from '../timing.ts';
import { projectsOf, type Transcript } from './history.ts';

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

const ccusage = (sandbox: Sandbox, ...args: string[]) =>
  peer('ccusage', sandbox, [...args, '--offline', '--json']);

export const totalTokens = ({ stdout }: Cost): number => JSON.parse(stdout).totals.totalTokens;

const sums = ({ stdout }: { stdout: string }): string => {
  const { totalTokens: tokens, totalCost } = JSON.parse(stdout).totals;
  return `${tokens.toLocaleString('en')} tokens, $${totalCost.toFixed(2)}`;
};

/** The totals of recorded sessions, in each view of each tool. */
export function totals(transcripts: readonly Transcript[]): Promise<Figure[]> {
  return inSandbox(async (sandbox) => {
    for (const { path, text } of transcripts) {
      const file = join(projectsOf(sandbox), path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text, 'latin1');
    }
    const ours: Cost[] = [];
    for (const view of VIEWS) ours.push(await tforge(sandbox, ['meter', view, '--json']));
    const theirs: Figure[] = [];
    for (const view of PEER_VIEWS) {
      const value = sums(await ccusage(sandbox, 'claude', view));
      theirs.push({ what: `ccusage claude ${view}`, value });
    }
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
      ...theirs,
    ];
  });
}

/** A session with a subagent and a compaction, priced by the client and by each tool. */
export function againstTheClient(): Promise<Figure[]> {
  return inSandbox(async (sandbox) => {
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
    const runs = {
      tforge: await tforge(sandbox, ['meter', '--json']),
      ccusage: await ccusage(sandbox, 'daily'),
    };
    return Object.entries(runs).map(([name, { stdout }]) => {
      const { totalCost } = JSON.parse(stdout).totals;
      const value = `${percent(totalCost / cost)} of the client's ($${totalCost.toFixed(6)} against $${cost.toFixed(6)})`;
      return { what: `${name}, cost of a session`, value };
    });
  });
}
