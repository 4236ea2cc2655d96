import type { Measure } from '../measure.ts';
import { everyday } from './everyday.ts';
import { startUp } from './start-up.ts';

export const kitMeasures: [string, Measure][] = [
  ['kit', everyday],
  ['kit-start', startUp],
];
