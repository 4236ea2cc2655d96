import type { Measure } from '../measure.ts';
import { fixtureBars } from './fixtures.ts';
import { speed } from './speed.ts';
import { tools } from './tools.ts';

export const compactorMeasures: [string, Measure][] = [
  ['fixtures', fixtureBars],
  ['compact-tools', tools],
  ['compact-speed', speed],
];
