import type { Measure } from '../measure.ts';
import { fixtureBars } from './fixtures.ts';

export const compactorMeasures: [string, Measure][] = [['fixtures', fixtureBars]];
