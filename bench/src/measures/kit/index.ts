import type { Measure } from '../measure.ts';
import { everyday } from './everyday.ts';

export const kitMeasures: [string, Measure][] = [['kit', everyday]];
