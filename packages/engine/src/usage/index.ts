// `@tf/engine/usage`: the reports that need transcripts' text, the compactors or the ledger.
export { type Advice, SMALL_MODEL } from './advice.ts';
export { type ContextStep, contextSteps } from './context-steps.ts';
export { type BareCommand, type Chain, type Discovery, discover } from './discover.ts';
export { type Gain, gainOf, type Saving } from './gain.ts';
export type { IdlePart } from './idle-parts.ts';
export type { Timeline } from './lifetimes.ts';
export { usageNotices } from './notices.ts';
export { partTitle, type SizedPart } from './prefix.ts';
export { type Misses, type Resent, type UsageReport, usageReport } from './report.ts';
export { type RankedResult, type SessionDetail, sessionDetail } from './session.ts';
export { shareable } from './share.ts';
export { conversationsOf, latestSessions, type OnProgress, type Selection } from './transcripts.ts';
