import { parseArgs } from 'node:util';
import { auditMeasures } from './measures/audit/index.ts';
import { codeMeasures } from './measures/code/index.ts';
import { compactorMeasures } from './measures/compactors/index.ts';
import { dashboardMeasures } from './measures/dashboard/index.ts';
import { forgeMeasures } from './measures/forge/index.ts';
import { hostMeasures } from './measures/hosts/index.ts';
import { kitMeasures } from './measures/kit/index.ts';
import { longSession } from './measures/long-session.ts';
import type { Measure } from './measures/measure.ts';
import { memoryMeasures } from './measures/memory/index.ts';
import { prefix } from './measures/prefix.ts';
import { replay } from './measures/replay.ts';
import { roundTrip } from './measures/round-trip.ts';
import { speed } from './measures/speed/index.ts';
import { usageMeasures } from './measures/usage/index.ts';

const { values, positionals } = parseArgs({
  options: {
    transcripts: { type: 'string' },
    queries: { type: 'string' },
    repositories: { type: 'string' },
    only: { type: 'string' },
    rounds: { type: 'string' },
    cpu: { type: 'boolean' },
  },
  allowPositionals: true,
});

const MEASURES = new Map<string, Measure>([
  ['speed', speed],
  ['replay', ({ transcripts }) => replay(transcripts)],
  ['prefix', prefix],
  ['session', longSession],
  ['round-trip', roundTrip],
  ...compactorMeasures,
  ...usageMeasures,
  ...Object.entries(hostMeasures),
  ...codeMeasures,
  ...auditMeasures,
  ...memoryMeasures,
  ...kitMeasures,
  ...forgeMeasures,
  ...dashboardMeasures,
]);

const named = positionals.includes('all') ? [...MEASURES.keys()] : positionals;
const choices = `all, ${[...MEASURES.keys()].join(', ')}`;

for (const name of named.length > 0 ? named : ['speed']) {
  const measure = MEASURES.get(name);
  if (!measure) throw new Error(`"${name}" is not one of: ${choices}.`);
  const figures = await measure(values);
  const width = Math.max(34, ...figures.map(({ what }) => what.length)) + 2;
  for (const { what, value } of figures) console.log(`${what.padEnd(width)}${value}`.trimEnd());
}
if (named.length === 0) console.log(`\nName a measure to run another: ${choices}.`);
