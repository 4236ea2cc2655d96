import { basename } from 'node:path';
import { inSandbox } from '../../harness/sandbox.ts';
import { repositoriesIn } from '../code/setup.ts';
import { type Figure, type Inputs, type Measure, median } from '../measure.ts';
import { type Cost, costOf } from '../timing.ts';
import type { Case, Reference } from './case.ts';
import { commandCases } from './cases/commands.ts';
import { hookCases } from './cases/hooks.ts';
import { bridgeCases, pluginCases } from './cases/plugins.ts';
import { toolCases } from './cases/tools.ts';
import { usageCases } from './cases/usage.ts';
import { inventory } from './inventory.ts';
import { type Medians, type Row, ranked } from './report.ts';
import { openWorld, type World, type WorldOptions } from './world.ts';

const KINDS = [toolCases, hookCases, bridgeCases, pluginCases, usageCases, commandCases];
const MAX_ROUNDS = 5;
/** A case gets no further round once its runs have taken this much CPU time. */
const ALLOWANCE_MS = 250;

export const casesIn = async (world: World): Promise<Case[]> =>
  (await Promise.all(KINDS.map((kind) => kind(world)))).flat();

const mediansOf = (costs: readonly Cost[]): Medians => ({
  wallMs: median(costs.map(({ wallMs }) => wallMs)),
  cpuMs: median(costs.map(({ cpuMs }) => cpuMs)),
  megabytes: median(costs.flatMap(({ megabytes }) => megabytes ?? [])),
});

/** In a quick run, one start of an empty Node stands beside this many runs of a case. */
const EMPTY_NODE_EVERY = 3;

function emptyNodeIn({ sandbox }: World, every: number): Reference {
  let latest: Cost | undefined;
  return {
    name: 'node -e 0',
    async run(round) {
      if (!latest || (round - 1) % every === 0)
        latest = await costOf(sandbox, [process.execPath, '-e', '0']);
      return latest;
    },
  };
}

/** Runs a case in turn with its reference. The first round only fills the caches. */
async function time(world: World, one: Case, rounds: number) {
  const { run, goal, shows, isCold } = one;
  const { reference = emptyNodeIn(world, rounds ? 1 : EMPTY_NODE_EVERY) } = one;
  const [ours, theirs]: [Cost[], Cost[]] = [[], []];
  const spent = () => [...ours, ...theirs].reduce((sum, { cpuMs }) => sum + cpuMs, 0);
  const isEnough = () =>
    rounds ? ours.length >= rounds : ours.length >= MAX_ROUNDS || spent() > ALLOWANCE_MS;
  for (let round = 0; !isEnough(); round++) {
    const own = await run(round);
    if (shows && !shows.test(own.stdout))
      throw new Error(`It did not print ${shows}: ${own.stdout.slice(0, 200)}`);
    if (round === 0 && !isCold) continue;
    ours.push(own);
    theirs.push(await reference.run(round));
  }
  return { ours: mediansOf(ours), theirs: mediansOf(theirs), reference: reference.name, goal };
}

function timeWorld(options: WorldOptions, { only = '', rounds }: Inputs) {
  return inSandbox(async (sandbox) => {
    const world = openWorld(sandbox, options);
    const cases = await casesIn(world);
    const input = basename(options.repository ?? options.size);
    const [rows, failures]: [Row[], Figure[]] = [[], []];
    for (const one of cases.filter((one) => one.fitsAnyProject || !options.repository)) {
      const label = `${[one.name, one.variant].filter(Boolean).join(', ')} (${input})`;
      if (!new RegExp(only).test(label)) continue;
      if (process.stderr.isTTY) process.stderr.write(`\x1b[K${label}\r`);
      await time(world, one, Number(rounds ?? 0)).then(
        (timed) => rows.push({ label, ...timed }),
        (error: Error) => failures.push({ what: label, value: `failed: ${error.message.trim()}` }),
      );
    }
    for (const end of world.endings) await end();
    return { names: cases.map(({ name }) => name), rows, failures };
  });
}

/** `hook` has a case for each agent and event. */
export const withoutCase = (all: readonly string[], names: readonly string[]): string[] =>
  all.filter((one) => !names.some((name) => name === one || name.startsWith(`${one} `)));

/** Every command, hook and MCP tool, on a small input, a large one, and each given repository. */
export const speed: Measure = async (inputs) => {
  const { transcripts, repositories, cpu } = inputs;
  const worlds: WorldOptions[] = [
    { size: 'small', transcripts },
    { size: 'large', transcripts },
    ...(repositories ? repositoriesIn(repositories) : []).map((repository) => ({
      size: 'large' as const,
      repository,
    })),
  ];
  const results = [];
  for (const world of worlds) results.push(await timeWorld(world, inputs));
  const failures = results.flatMap(({ failures }) => failures);
  if (failures.length > 0) process.exitCode = 1;
  const names = results.flatMap(({ names }) => names);
  const untimed = inputs.only ? [] : withoutCase(await inventory(), names);
  return [
    ...ranked(
      results.flatMap(({ rows }) => rows),
      cpu ? 'cpuMs' : 'wallMs',
    ),
    ...untimed.map((what) => ({ what, value: 'has no case' })),
    ...failures,
  ];
};
