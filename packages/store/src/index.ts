export { boundedQuery, type QueryLimits, SlowQueryError } from './bounded-query.ts';
export {
  assertSound,
  type Database,
  type DatabaseSchema,
  damagedCopiesOf,
  identityOf,
  isDamage,
  NoSqliteError,
  openDatabase,
  openMemoryDatabase,
  removeDatabase,
  setAside,
  UnreadableDatabaseError,
} from './database.ts';
export { explained, ifWritable, isUnwritable } from './failures.ts';
export {
  appendPrivate,
  makePrivateFolder,
  readText,
  removeDrafts,
  type StagedFile,
  stageUserFile,
  writePrivate,
  writeUserFile,
} from './files.ts';
export { type Folders, folders, userConfigFile } from './folders.ts';
export { withoutInlining } from './inlining.ts';
export { dayFile, dayFiles, dropJsonLines, readJsonLines } from './json-lines.ts';
export {
  editSettings,
  isJsonObject,
  type JsonObject,
  parseSettings,
  valueAt,
} from './json-text.ts';
export { exclusively, LockedError } from './lock.ts';
export { foldersUp, pathInside, toPosix } from './paths.ts';
