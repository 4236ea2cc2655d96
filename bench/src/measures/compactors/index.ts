import type { Measure } from '../measure.ts';

export const compactorMeasures: [string, Measure][] = [];
