import type { Measure } from '../measure.ts';
import { mapCalls } from './calls.ts';
import { mapScale } from './scale.ts';
import { tools } from './tools.ts';

export const codeMeasures: [string, Measure][] = [
  ['map-calls', mapCalls],
  ['map-scale', mapScale],
  ['tools', tools],
];
