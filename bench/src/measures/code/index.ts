import type { Measure } from '../measure.ts';
import { mapCalls } from './calls.ts';
import { mapScale } from './scale.ts';
import { mapSpeed } from './speed.ts';
import { tools } from './tools.ts';

export const codeMeasures: [string, Measure][] = [
  ['map-speed', mapSpeed],
  ['map-calls', mapCalls],
  ['map-scale', mapScale],
  ['tools', tools],
];
