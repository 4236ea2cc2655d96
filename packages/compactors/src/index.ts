export { compact } from './compact.ts';
export { defaultCompactors } from './registry.ts';
export type {
  Compaction,
  CompactOptions,
  Compactor,
  Cut,
  Page,
  Pipeline,
  Run,
  Selection,
} from './types.ts';
