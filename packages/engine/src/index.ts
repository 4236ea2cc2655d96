export { parseListing, TERSE_LEVELS, type Verdict } from '@tf/guards';
export { CHARS_PER_O200K } from '@tf/meter/tokens';
export {
  type Adapter,
  type Check,
  FEATURES,
  type Feature,
  type Place,
  type Support,
} from './adapter.ts';
export { beforeCall } from './calls.ts';
export { codeAccess, symbolAccess } from './code/programs.ts';
export * from './config/index.ts';
export {
  type CodeAccess,
  fileContext,
  isActive,
  memoryContext,
  type SessionContext,
} from './context.ts';
export { control, isControl, rulesFor } from './controls.ts';
export { damagedDatabases, daysAgo, expiredFiles, filesIn, olderThan, removeFiles } from './gc.ts';
export { isHabitual, loadHabits, recordHabit } from './habits.ts';
export { kitRunner, type RunKit } from './kit-runner.ts';
export { isCommandLeftAlone } from './leave-alone.ts';
export {
  faultOf,
  fileLedger,
  type LedgerEntry,
  type LedgerLine,
  ledgerFolder,
  readLedger,
} from './ledger.ts';
export { isNote, stashPathsIn } from './notes.ts';
export { noticeFor } from './notice.ts';
export { withPreload } from './preload.ts';
export type { Exchange, Prune, Removal } from './prune/exchange.ts';
export { type Moment, Pruner } from './prune/pruner.ts';
export { keptIfWhole } from './prune/removal.ts';
export { type HostProfile, PLAIN_HOST, type Replaceable } from './replay/host.ts';
export {
  type Comparison,
  type Replay,
  type ReplayOptions,
  replay,
  savingOf,
} from './replay/replay.ts';
export type { Trace } from './replay/scenario.ts';
export { PART_NAMES, type Part } from './replay/spend.ts';
export { afterCall, earlierCalls } from './results/after-call.ts';
export type { Output } from './results/finished.ts';
export * from './results/index.ts';
export { afterPart } from './results/parts.ts';
export type { InContext } from './results/sightings.ts';
export { ShortCache } from './short-cache.ts';
export { digest, FileStash, ownStashFolder, stashFileName, stashIdIn } from './stash.ts';
export { loadState, MAIN, parseState, type State } from './state.ts';
export { checkStorage } from './storage-check.ts';
export { MAY_BE_REFUSED, needsEngine } from './triage.ts';
