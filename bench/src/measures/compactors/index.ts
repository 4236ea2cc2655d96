import type { Measure } from '../measure.ts';
import { commands } from './commands.ts';
import { speed } from './speed.ts';
import { fixtureBars } from './fixtures.ts';

export const compactorMeasures: [string, Measure][] = [['fixtures', fixtureBars],
['compact-speed', speed],
['compact-commands', commands]];
