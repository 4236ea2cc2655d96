import { inSandbox, TFORGE } from '../../harness/sandbox.ts';
import { type Figure, median, versus } from '../measure.ts';
import { runIn } from './run.ts';

const AUDITS = 'dead cycles hotspots duplicates routes env config secrets docker schema'.split(' ');
const ROUNDS = 9;

/** On a project of one file, so that only starting is timed. */
export const auditStart = (): Promise<Figure[]> =>
  inSandbox(async (sandbox) => {
    sandbox.write('index.ts', 'export const one = () => 1;\n');
    const timeOf = async (program: string, ...args: string[]) =>
      (await runIn(sandbox, sandbox.project, program, args)).durationMs;
    const figures: Figure[] = [];
    for (const name of AUDITS) {
      const [ours, empty]: [number[], number[]] = [[], []];
      for (let round = 0; round < ROUNDS; round++) {
        ours.push(await timeOf(TFORGE, 'audit', name));
        empty.push(await timeOf('-e', '0'));
      }
      figures.push({ what: `audit ${name}`, value: versus(median(ours), median(empty)) });
    }
    return figures;
  });
