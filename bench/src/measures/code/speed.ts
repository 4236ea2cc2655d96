import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { countTokens } from '../../harness/tokens.ts';
import { type Figure, median, timed, versus } from '../measure.ts';
import { type Cost, onEachRepository, sampleNames, type Trial, tforgeMap } from './setup.ts';

const COLD_RUNS = 3;
const NAMES = 15;
const EDITS = 5;

const medianOf = (costs: readonly Cost[], key: Exclude<keyof Cost, 'stdout'>) =>
  median(costs.map((cost) => cost[key]));

const times = (what: string, ours: Cost[], theirs: Cost[]): Figure[] => [
  { what: `${what}, wall`, value: versus(medianOf(ours, 'wallMs'), medianOf(theirs, 'wallMs')) },
  { what: `${what}, CPU`, value: versus(medianOf(ours, 'cpuMs'), medianOf(theirs, 'cpuMs')) },
];

async function coldIndex({ sandbox, peer }: Trial): Promise<Figure[]> {
  const [ours, theirs]: [Cost[], Cost[]] = [[], []];
  for (let run = 0; run < COLD_RUNS; run++) {
    for (const folder of [join(sandbox.project, '.codegraph'), join(sandbox.home, 'tforge')])
      rmSync(folder, { recursive: true, force: true });
    theirs.push(await peer('init'));
    ours.push(await tforgeMap(sandbox, 'index'));
  }
  const [own, other] = [medianOf(ours, 'megabytes'), medianOf(theirs, 'megabytes')];
  const memory = `${(own / other).toFixed(2)}x (${own.toFixed(0)} MiB against ${other.toFixed(0)} MiB)`;
  return [...times('cold index', ours, theirs), { what: 'cold index, memory', value: memory }];
}

async function cliQueries({ sandbox, peer }: Trial, names: readonly string[]): Promise<Figure[]> {
  const [ours, theirs]: [Cost[], Cost[]] = [[], []];
  const grepped: number[] = [];
  for (const name of names) {
    theirs.push(await peer('callers', name));
    ours.push(await tforgeMap(sandbox, 'callers', name));
    const { stdout } = await sandbox.run('rg', ['-nw', name]);
    grepped.push(countTokens(stdout));
  }
  const tokens = ours.map(({ stdout }) => countTokens(stdout));
  const fewer = tokens.filter((count, index) => count < (grepped[index] ?? 0)).length;
  const value = `${median(tokens)} against ${median(grepped)} of rg -nw; fewer for ${fewer} of ${names.length} names`;
  return [...times('CLI callers', ours, theirs), { what: 'tokens of an answer', value }];
}

/** The peer's query does not refresh, so it must sync first to give the same answer. */
async function afterAnEdit(
  { sandbox, peer, map }: Trial,
  names: readonly string[],
): Promise<Figure[]> {
  const [ours, theirs, warm]: [Cost[], Cost[], number[]] = [[], [], []];
  for (const name of names.slice(0, EDITS)) {
    const [symbol] = (await map.symbols(name)).results;
    appendFileSync(join(sandbox.project, symbol?.file ?? ''), '\n');
    warm.push(await timed(() => map.callers(name)));
    ours.push(await tforgeMap(sandbox, 'callers', name));
    const [sync, query] = [await peer('sync'), await peer('callers', name)];
    theirs.push({ ...query, wallMs: sync.wallMs + query.wallMs, cpuMs: sync.cpuMs + query.cpuMs });
  }
  return [
    ...times('CLI after an edit', ours, theirs),
    { what: 'warm, after an edit', value: `${median(warm).toFixed(1)} ms` },
  ];
}

/** Each name is asked once, just after a change has emptied the caches. */
async function warmQueries({ sandbox, map }: Trial, names: readonly string[]): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const query of ['callers', 'callees', 'slice', 'find', 'search'] as const) {
    sandbox.write(`${query}.md`, '# A change\n');
    await map.index();
    const durations: number[] = [];
    for (const name of names) durations.push(await timed(() => map[query](name, { limit: 50 })));
    figures.push({
      what: `warm ${query}`,
      value: `${median(durations).toFixed(1)} ms, at most ${Math.max(...durations).toFixed(1)}`,
    });
  }
  return figures;
}

export const mapSpeed = onEachRepository(async (trial) => {
  const cold = await coldIndex(trial);
  const names = await sampleNames(trial.map, NAMES);
  return [
    ...cold,
    ...(await cliQueries(trial, names)),
    ...(await afterAnEdit(trial, names)),
    ...(await warmQueries(trial, names)),
  ];
});
