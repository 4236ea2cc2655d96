import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { peer } from '../../peers.ts';
import { tforge } from '../../timing.ts';
import { claudeTranscripts, MB, renumbered, writeHistory } from '../../usage/history.ts';
import { totalTokens } from '../../usage/totals.ts';
import { type Case, type Cases, GOALS, ifSmall } from '../case.ts';
import { madeUpSessions } from '../inputs/history.ts';
import { lazy } from '../world.ts';

const LATER_GOAL = 0.25;
const STATUS_LINE_GOAL = 2.5;
/** For the commands that read every event, and not only the usage. */
const MAX_REPLAYED_BYTES = 10 * MB;

function statusOf(): string {
  const resets_at = Math.round(Date.now() / 1000) + 3600;
  return JSON.stringify({
    cost: { total_cost_usd: 1.5 },
    context_window: { context_window_size: 1e6, current_usage: { input_tokens: 90_000 } },
    prompt_cache: { warm: true, expires_at: resets_at },
    rate_limits: { five_hour: { used_percentage: 23, resets_at } },
  });
}

/** The commands that read a user's history. */
export const usageCases: Cases = (world) => {
  const { sandbox, transcripts, historyBytes, size } = world;
  const sessions = lazy(() => (transcripts ? claudeTranscripts(transcripts) : madeUpSessions()));
  const userWith = (name: string, bytes: number) =>
    lazy(() => {
      const CLAUDE_CONFIG_DIR = join(sandbox.root, name);
      writeHistory(join(CLAUDE_CONFIG_DIR, 'projects'), sessions(), bytes);
      return { env: { CLAUDE_CONFIG_DIR, TFORGE_HOME: join(CLAUDE_CONFIG_DIR, 'tforge') } };
    });
  const whole = userWith('history', historyBytes);
  const recent = userWith('recent', Math.min(historyBytes, MAX_REPLAYED_BYTES));

  let [copies, counted] = [0, 0];
  function grow(): void {
    const [{ path = '', text = '' } = {}] = sessions();
    const file = join(whole().env.CLAUDE_CONFIG_DIR, 'projects', `0-${path}`);
    appendFileSync(file, renumbered(text, 100_000 + copies++), 'latin1');
  }
  const meter = (variant: string, goal: number, prepare: () => void): Case => ({
    name: 'meter',
    variant,
    // ccusage is a native program: on a small history it is done before Node has started.
    goal: size === 'large' ? goal : undefined,
    async run() {
      prepare();
      const cost = await tforge(sandbox, ['meter', 'daily', '--json'], {
        ...whole(),
        hasPeak: true,
      });
      counted = totalTokens(cost);
      return cost;
    },
    reference: {
      name: 'ccusage',
      async run() {
        const args = ['claude', 'daily', '--offline', '--json'];
        const cost = await peer('ccusage', sandbox, args, { ...whole(), hasPeak: true });
        if (totalTokens(cost) !== counted) throw new Error('ccusage counts other tokens.');
        return cost;
      },
    },
  });
  const report = (name: string, ...args: string[]): Case => ({
    name,
    goal: ifSmall(world, GOALS.command),
    run: () => tforge(sandbox, args, recent()),
  });
  return [
    meter('first scan', GOALS.peer, () =>
      rmSync(whole().env.TFORGE_HOME, { recursive: true, force: true }),
    ),
    meter('one file grown', LATER_GOAL, grow),
    {
      name: 'meter',
      variant: 'as a table',
      goal: ifSmall(world, GOALS.command),
      run: () => tforge(sandbox, ['meter'], whole()),
    },
    {
      name: 'statusline',
      goal: STATUS_LINE_GOAL,
      shows: /5h 23%/,
      run: () => tforge(sandbox, ['statusline'], { ...whole(), input: statusOf() }),
    },
    report('tforge'),
    ...['replay', 'report', 'discover', 'gain'].map((name) => report(name, name)),
  ];
};
