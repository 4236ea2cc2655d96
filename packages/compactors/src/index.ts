export { compact } from './compact.ts';
export { delta } from './delta.ts';
export { compactJson } from './json/layout.ts';
export { noteOf } from './markers.ts';
export { defaultCompactors } from './registry.ts';
export { runs } from './shared/commands.ts';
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
