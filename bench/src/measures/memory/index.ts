import type { Measure } from '../measure.ts';
import { durability } from './durability.ts';
import { recallQuality } from './quality.ts';

export const memoryMeasures: [string, Measure][] = [
  ['recall', recallQuality],
  ['durability', durability],
];
