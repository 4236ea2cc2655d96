import { compact, type Run } from '@tf/compactors';
import { readFixtures } from '@tf/compactors/conformance';
import { type Figure, median } from '../measure.ts';

const MB = 1_000_000;
const BAR_MS = 300;
const RUNS = 3;
const SLOWEST_SHOWN = 3;
export const FIXTURES = new URL('../../../../packages/compactors/test/fixtures/', import.meta.url);

/** Decoded from bytes as real output is: `repeat` alone gives a rope, which is flattened on use. */
export const filled = (unit: string, bytes: number): string =>
  Buffer.alloc(bytes - (bytes % Buffer.byteLength(unit)), unit).toString();

const logged = (line: (n: number) => string): string =>
  Array.from({ length: 5000 }, (_, n) => `${line(n)}\n`).join('');

/** Output that no family knows. */
const UNKNOWN = {
  log: logged((n) => `worker handled request ${n} from the queue`),
  errors: logged((n) => `error: request ${n} failed`),
  'colour and CRLF': logged((n) => `\x1b[32minfo\x1b[0m handled request ${n} from the queue\r`),
  'short lines': logged(String),
  'one line repeated': 'still waiting for the worker\n',
  'blank lines': '\n',
};

/** What a single line may be made of. */
const LINE_UNITS = [
  'x',
  ' ',
  '1',
  '.',
  '=',
  'a/b.c:',
  '{"a":[1,',
  'get 5%\r',
  '\x1b[',
  '😀',
  'error ',
];

/** With the collector's threads, so no less than an idle machine takes, and steadier on a busy one. */
function cpuTime(run: Run): number {
  const start = process.cpuUsage();
  compact(run);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function slowest(runs: Iterable<[name: string, make: (bytes: number) => Run]>, bytes: number) {
  const time = (run: Run) => median(Array.from({ length: RUNS }, () => cpuTime(run)));
  const results = [];
  for (const [name, make] of runs) results.push({ name, make, ms: time(make(bytes)) });
  results.sort((a, b) => b.ms - a.ms);

  const worst: string[] = [];
  for (const { name, make, ms } of results.slice(0, SLOWEST_SHOWN)) {
    const growth = time(make(2 * bytes)) / ms;
    worst.push(`${name} ${ms.toFixed(0)} ms (${growth.toFixed(1)}x at twice the size)`);
  }
  const within = results.filter(({ ms }) => ms < BAR_MS).length;
  const usual = median(results.map(({ ms }) => ms)).toFixed(0);
  return `${within} of ${results.length} within ${BAR_MS} ms, median ${usual} ms; slowest: ${worst.join(', ')}`;
}

export async function speed(): Promise<Figure[]> {
  const fixtures = readFixtures(FIXTURES).filter(({ run }) => run.output !== '');
  const job = { command: './job', exitCode: 0 };
  const repeating = (run: Run) => (bytes: number) => ({
    ...run,
    output: filled(run.output, bytes),
  });
  // The longest of each tool's fixtures, so that every family has all of its work to do.
  const byTool = new Map(
    fixtures
      .toSorted((a, b) => a.run.output.length - b.run.output.length)
      .map(({ name, run }) => [name.split('/')[0] ?? '', run]),
  );
  const tools = [...byTool];
  return [
    {
      what: '10 MB, unknown output',
      value: slowest(
        Object.entries(UNKNOWN).map(([name, output]) => [name, repeating({ ...job, output })]),
        10 * MB,
      ),
    },
    {
      what: '10 MB, a fixture repeated',
      value: slowest(
        tools.map(([name, run]) => [name, repeating(run)]),
        10 * MB,
      ),
    },
    {
      what: 'a 5 MB line',
      value: slowest(
        LINE_UNITS.map((output) => [JSON.stringify(output), repeating({ ...job, output })]),
        5 * MB,
      ),
    },
    {
      what: 'a 5 MB line inside a fixture',
      value: slowest(
        tools.map(([name, run]) => [
          name,
          (bytes) => {
            const line = filled(run.output.replace(/[\r\n]/g, ' '), bytes);
            return { ...run, output: `${run.output}${line}\n${run.output}` };
          },
        ]),
        5 * MB,
      ),
    },
  ];
}
