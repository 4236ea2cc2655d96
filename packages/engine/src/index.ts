export { TERSE_LEVELS, type Verdict } from '@tf/guards';
export type { Adapter, Check, Place } from './adapter.ts';
export { afterCall, beforeCall, type Output } from './calls.ts';
export { configTable } from './config/docs.ts';
export { setConfig } from './config/edit.ts';
export { configFile, flatten, loadConfig, loadConfigOrOff, type Scope } from './config/load.ts';
export {
  type Config,
  configJsonSchema,
  defaultConfig,
  LEAN_LEVELS,
  type LeanLevel,
  PROJECT_KEYS,
} from './config/schema.ts';
export { fileContext, isActive, memoryContext, type SessionContext } from './context.ts';
export { control, isControl, rulesFor } from './controls.ts';
export { expiredFiles, filesIn, olderThan, removeFiles } from './gc.ts';
export { isHabitual, loadHabits, recordHabit } from './habits.ts';
export { faultOf, fileLedger, type LedgerLine, ledgerFolder, readLedger } from './ledger.ts';
export { isNote, stashPathsIn } from './notes.ts';
export { noticeFor } from './notice.ts';
export type { Exchange, Prune, Removal } from './prune/exchange.ts';
export { type Moment, Pruner } from './prune/pruner.ts';
export type { HostProfile } from './replay/host.ts';
export { type Comparison, type Replay, replay, savingOf } from './replay/replay.ts';
export type { Part } from './replay/spend.ts';
export { shorten } from './shorten.ts';
export { FileStash, ownStashFolder, stashFileName, stashIdIn } from './stash.ts';
export { loadState, MAIN } from './state.ts';
export { needsEngine } from './triage.ts';
