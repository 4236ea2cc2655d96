import type { Measure } from '../measure.ts';

export const forgeMeasures: [string, Measure][] = [];
