import { parseArgs } from 'node:util';
import { hook } from './measures/hook.ts';
import { longSession } from './measures/long-session.ts';
import type { Figure } from './measures/measure.ts';
import { prefix } from './measures/prefix.ts';
import { replay } from './measures/replay.ts';
import { roundTrip } from './measures/round-trip.ts';

const { values, positionals } = parseArgs({
  options: { transcripts: { type: 'string' } },
  allowPositionals: true,
});

const MEASURES = new Map<string, () => Promise<Figure[]>>([
  ['replay', () => replay(values.transcripts)],
  ['prefix', prefix],
  ['session', longSession],
  ['round-trip', roundTrip],
  ['hook', hook],
]);

for (const name of positionals.length > 0 ? positionals : MEASURES.keys()) {
  const measure = MEASURES.get(name);
  if (!measure) throw new Error(`"${name}" is not one of: ${[...MEASURES.keys()].join(', ')}.`);
  for (const { what, value } of await measure()) console.log(`${what.padEnd(36)}${value}`);
}
