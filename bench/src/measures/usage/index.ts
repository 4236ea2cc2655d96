import type { Measure } from '../measure.ts';

export const usageMeasures: [string, Measure][] = [];
