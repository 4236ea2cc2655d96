export { useAssets } from './assets.ts';
export { openCodeMap } from './code-map.ts';
export { CodeMapError, type Refusal } from './errors.ts';
export { parseText } from './parse/parse-text.ts';
export { TOP_LEVEL } from './queries/answer.ts';
export { indexFiles } from './store/databases.ts';
export type * from './types.ts';
