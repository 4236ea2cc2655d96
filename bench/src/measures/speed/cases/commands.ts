import { join } from 'node:path';
import { costOf, type Launch, tforge } from '../../timing.ts';
import { type Case, type Cases, GOALS, ifSmall } from '../case.ts';
import { writePlan } from '../inputs/plan.ts';
import { lazy, type World } from '../world.ts';
import { CUT, testRunOf } from './hooks.ts';

const WRAPPER_GOAL = 2.5;
const HANDOFF = 'Done:totals Decisions:cents Failed:floats Next:tax';

/** A command, the words after it, and a command line that must come first each time. */
type Line = [name: string, args?: string, before?: string];

const wordsOf = (line: string): string[] => line.split(' ').filter(Boolean);

function lines(world: World, launch: () => Launch | Promise<Launch>, all: Line[]): Case[] {
  return all.map(([name, args = '', before]) => ({
    name,
    goal: ifSmall(world, GOALS.command),
    async run() {
      const how = await launch();
      if (before) await tforge(world.sandbox, wordsOf(before), how);
      return tforge(world.sandbox, wordsOf(`${name} ${args}`), how);
    },
  }));
}

/** These have no input that grows. They get a home of their own, since they change it. */
function setUpCases(world: World): Case[] {
  const HOME = join(world.sandbox.root, 'another home');
  const launch = lazy(() => {
    world.sandbox.write(join(HOME, '.claude', 'settings.json'), {});
    const there = { env: { HOME, TFORGE_HOME: join(HOME, 'tforge') } };
    world.endings.push(() => tforge(world.sandbox, ['ui', '--stop'], there));
    return there;
  });
  const [init, uninstall] = ['init --agent claude-code --yes', 'uninstall --yes'];
  const slow = lines(world, launch, [
    ['init', '--agent claude-code --yes', uninstall],
    ['uninstall', '--yes', init],
    ['doctor', '--agent claude-code', init],
    ['ui', '--port 0 --json', 'ui --stop'],
  ]);
  return [
    // A user runs these once, and they copy the product or start other programs.
    ...slow.map((one) => ({ ...one, goal: undefined })),
    ...lines(world, launch, [
      ['config list'],
      ['config get', 'lean'],
      ['config set', 'keepDays 20'],
      ['config unset', 'keepDays', 'config set keepDays 20'],
      ['config path'],
      ['config schema'],
      ['lean', 'max'],
      ['terse', 'lite'],
      ['plan'],
      ['completion', 'bash'],
    ]),
  ];
}

function outputCases(world: World): Case[] {
  const { sandbox } = world;
  const node = (args: string[], launch?: Launch) =>
    costOf(sandbox, [process.execPath, ...args], launch);
  const compact = (variant: string, command: string, output: () => string): Case => ({
    name: 'compact',
    variant,
    goal: ifSmall(world, WRAPPER_GOAL),
    shows: CUT,
    run: () => tforge(sandbox, ['compact', '--command', command], { input: output() }),
    reference: {
      name: 'a copy in Node',
      run: () => node(['-e', 'process.stdin.pipe(process.stdout)'], { input: output() }),
    },
  });
  const job = lazy(() => {
    const log = JSON.stringify(sandbox.write('../job.txt', world.output()));
    return sandbox.write('../job.cjs', `process.stdout.write(require('fs').readFileSync(${log}))`);
  });
  return [
    compact('a log', './job', world.output),
    compact('tests', 'npm test', testRunOf(world)),
    {
      name: 'exec',
      goal: ifSmall(world, 1 + WRAPPER_GOAL),
      shows: CUT,
      run: () => tforge(sandbox, ['exec', '--', process.execPath, job()]),
      reference: { name: 'its Node script', run: () => node([job()]) },
    },
  ];
}

function memoryCases(world: World): Case[] {
  const { sandbox, logOf } = world;
  const launch = lazy(async () => {
    await world.pastSessions();
    const command = ['sh', '-c', `cat >/dev/null; echo '{"notes":[]}'`];
    sandbox.write(join(sandbox.home, 'tforge', 'config.json'), {
      memory: { extract: { command, dailyTokens: 1e9 } },
    });
    for (const line of ['remember Totals are in cents', 'notes export ../notes.json'])
      await tforge(sandbox, wordsOf(line));
    return {};
  });
  const recall = (variant: string, log: (round: number) => string): Case => ({
    name: 'recall',
    variant,
    goal: GOALS.command,
    shows: /Details/,
    async run(round) {
      await world.pastSessions();
      world.addTurn(logOf(log(round)));
      return tforge(sandbox, ['recall', 'npm', 'test', 'baba']);
    },
  });
  return [
    recall('one has grown', () => 'past-0'),
    recall('one is new', (round) => `new-${round}`),
    ...lines(world, launch, [
      ['notes edit', '1 Totals are in whole cents'],
      ['notes export'],
      ['notes import', '../notes.json'],
      ['notes extract'],
      ['handoff', HANDOFF],
      ['resume', '', `handoff ${HANDOFF}`],
      ['gc', '--dry-run'],
      ['purge', '--dry-run'],
    ]),
  ];
}

function forgeCases(world: World): Case[] {
  const { sandbox } = world;
  const cwd = join(sandbox.root, 'planned');
  const launch = lazy(async () => {
    const there = { cwd, env: await writePlan(sandbox, cwd, world.tasks) };
    await tforge(sandbox, ['run'], there);
    return there;
  });
  return lines(world, launch, [
    ['validate'],
    ['run'],
    ['status'],
    ['wait'],
    ['stop'],
    ['prompt', 'unit-2'],
  ]);
}

/** The commands that are neither tools of the registry nor reports on usage. */
export const commandCases: Cases = (world) => [
  ...(world.size === 'small' ? setUpCases(world) : []),
  ...[outputCases, memoryCases, forgeCases].flatMap((group) => group(world)),
];
