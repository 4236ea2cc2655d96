import { parseArgs } from 'node:util';
import { auditMeasures } from './measures/audit/index.ts';
import { codeMeasures } from './measures/code/index.ts';
import { compactorMeasures } from './measures/compactors/index.ts';
import { forgeMeasures } from './measures/forge/index.ts';
import { hook } from './measures/hook.ts';
import { hostMeasures } from './measures/hosts/index.ts';
import { kitMeasures } from './measures/kit/index.ts';
import { longSession } from './measures/long-session.ts';
import type { Measure } from './measures/measure.ts';
import { memoryMeasures } from './measures/memory/index.ts';
import { prefix } from './measures/prefix.ts';
import { replay } from './measures/replay.ts';
import { roundTrip } from './measures/round-trip.ts';
import { usageMeasures } from './measures/usage/index.ts';

const { values, positionals } = parseArgs({
  options: {
    transcripts: { type: 'string' },
    queries: { type: 'string' },
    repositories: { type: 'string' },
  },
  allowPositionals: true,
});

const MEASURES = new Map<string, Measure>([
  ['replay', ({ transcripts }) => replay(transcripts)],
  ['prefix', prefix],
  ['session', longSession],
  ['round-trip', roundTrip],
  ['hook', hook],
  ...compactorMeasures,
  ...usageMeasures,
  ...Object.entries(hostMeasures),
  ...codeMeasures,
  ...auditMeasures,
  ...memoryMeasures,
  ...kitMeasures,
  ...forgeMeasures,
]);

for (const name of positionals.length > 0 ? positionals : MEASURES.keys()) {
  const measure = MEASURES.get(name);
  if (!measure) throw new Error(`"${name}" is not one of: ${[...MEASURES.keys()].join(', ')}.`);
  for (const { what, value } of await measure(values)) console.log(`${what.padEnd(36)}${value}`);
}
