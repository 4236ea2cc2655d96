import type { Compactor } from '../../types.ts';
import { cargo } from './cargo.ts';
import { tsc } from './tsc.ts';

export const buildFamilies: readonly Compactor[] = [cargo, tsc];
