import { inSandbox } from '../harness/sandbox.ts';
import { read, sourceText } from '../harness/turns.ts';
import { type Figure, percent } from './measure.ts';

const CALLS = 60;
const BYTES_PER_CALL = 15_000;

function run(ttl: '5m' | '1h', withTforge: boolean) {
  return inSandbox(async (sandbox) => {
    if (withTforge) await sandbox.install();
    const main = Array.from({ length: CALLS }, (_, n) => [
      read(sandbox.write(`module${n}.ts`, sourceText(`module${n}`, BYTES_PER_CALL))),
    ]);
    const { requests } = await sandbox.serve({ main, ttl });
    const { total_cost_usd: cost } = await sandbox.prompt('go');
    const bytes = requests.reduce((sum, request) => sum + request.bytes, 0);
    return { bytes, cost, summaries: requests.filter(({ lane }) => lane === 'summary').length };
  });
}

export async function longSession(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const ttl of ['5m', '1h'] as const) {
    const [plain, ours] = [await run(ttl, false), await run(ttl, true)];
    figures.push({
      what: `${CALLS} reads of 15 kB, ${ttl} cache`,
      value: `${percent(ours.bytes / plain.bytes)} of the bytes, ${percent(ours.cost / plain.cost)} of the cost, ${ours.summaries} summaries`,
    });
  }
  return figures;
}
