export { openAudits } from './audits.ts';
export type * from './types.ts';
