export { compact } from './compact.ts';
export { defaultCompactors } from './registry.ts';
export type { Compaction, Compactor, Cut, Page, Run, Selection } from './types.ts';
