import type { Measure } from '../measure.ts';
import { durability } from './durability.ts';
import { endOfTurn } from './end-of-turn.ts';
import { recallQuality } from './quality.ts';
import { recallSpeed } from './speed.ts';

export const memoryMeasures: [string, Measure][] = [
  ['recall', recallQuality],
  ['recall-speed', recallSpeed],
  ['end-of-turn', endOfTurn],
  ['durability', durability],
];
