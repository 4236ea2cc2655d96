import { spawnSync } from 'node:child_process';
import { inSandbox, TFORGE } from '../../harness/sandbox.ts';
import { type Figure, median, timed, versus } from '../measure.ts';
import { setUp } from './project.ts';

const RUNS = 11;
const PDF = `%PDF-1.4
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Count 1/Kids[3 0 R]>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]/Contents 4 0 R/Resources<</Font<</F<</Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj
4 0 obj<</Length 31>>stream
BT /F 9 Tf 9 9 Td (Hello) Tj ET
endstream endobj
trailer<</Root 1 0 R>>`;

/** Every tool that only reads, on a small input. */
const CALLS = [
  ['proj'],
  ['ctx', 'humanReadableArgName'],
  ['analog', 'suggestSimilar'],
  ['batch', 'map sym Option', 'jx package.json .name'],
  ['route', '--prompt', 'Explain `editDistance`'],
  ['jx', 'package.json', '.version'],
  ['jx', 'small.yaml', '.port'],
  ['tab', 'small.csv', 'select sum(n) from t'],
  ['tally', 'small.csv'],
  ['pdf', 'small.pdf'],
];

export const startUp = (): Promise<Figure[]> =>
  inSandbox(async (sandbox) => {
    await setUp(sandbox);
    sandbox.write('small.yaml', 'port: 80\n');
    sandbox.write('small.csv', 'name,n\na,1\nb,2\n');
    sandbox.write('small.pdf', PDF);
    const node = (...args: string[]) =>
      timed(() => {
        const { status, stderr } = spawnSync(process.execPath, args, {
          env: sandbox.env,
          cwd: sandbox.project,
        });
        if (status !== 0) throw new Error(String(stderr));
      });
    const figures: Figure[] = [];
    for (const call of CALLS) {
      const [empty, ours]: [number[], number[]] = [[], []];
      for (let run = 0; run < RUNS; run++) {
        empty.push(await node('-e', '0'));
        ours.push(await node(TFORGE, 'kit', ...call));
      }
      figures.push({
        what: `kit ${call.slice(0, 2).join(' ')}`,
        value: versus(median(ours), median(empty)),
      });
    }
    return figures;
  });
