import { blocksIn, textOf } from '../harness/api.ts';
import { inSandbox } from '../harness/sandbox.ts';
import { bash } from '../harness/turns.ts';
import { type Figure, median, versus } from './measure.ts';

const CALLS = 40;
const ROUNDS = 5;

/** The times from one request to the next, each with a shell call between them. */
function gaps(lines: number, withTforge: boolean): Promise<number[]> {
  return inSandbox(async (sandbox) => {
    if (withTforge) await sandbox.install();
    // A shell built-in, so that the command's own time hides as little as possible.
    const main = Array.from({ length: CALLS }, (_, n) => [
      bash(`printf 'job ${n} is still waiting for a worker%.0s\\n' {1..${lines}}`),
    ]);
    const model = await sandbox.serve({ main });
    await sandbox.prompt('go', ['--allowedTools', 'Bash']);
    const results = model
      .sent()
      .slice(-1)
      .flatMap((body) => blocksIn(body, 'tool_result'));
    if (withTforge && !results.every(({ content }) => textOf(content).includes('[tforge: '))) {
      throw new Error('Some output was not compacted, so this would measure nothing.');
    }
    const times = model.requests.map(({ at }) => at);
    return times.slice(1).map((at, index) => at - (times[index] ?? at));
  });
}

export async function roundTrip(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const lines of [40, 400]) {
    const [plain, ours]: [number[], number[]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      plain.push(...(await gaps(lines, false)));
      ours.push(...(await gaps(lines, true)));
    }
    figures.push({
      what: `tool round trip, ${lines} lines`,
      value: versus(median(ours), median(plain)),
    });
  }
  return figures;
}
