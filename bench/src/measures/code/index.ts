import type { Measure } from '../measure.ts';

export const codeMeasures: [string, Measure][] = [];
