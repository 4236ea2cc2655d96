// `@tf/transcripts/charges`: what was billed and nothing else, for callers that must be quick.
export { AGENTS, type Agent, inputTokens, type Usage } from '../events.ts';
export { isDatabase } from '../opencode/database.ts';
export {
  type Charge,
  type ChargeSink,
  count,
  type Limit,
  nameOr,
  type Origin,
  projectSlug,
  type Statement,
} from './charge.ts';
export { findLogs, logFolders, opencodeDatabase, rootsOf } from './find-logs.ts';
export { hashOf } from './hash.ts';
export { type Bookmark, type Reading, readCharges } from './read-charges.ts';
