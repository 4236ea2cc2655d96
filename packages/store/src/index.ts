export {
  type Database,
  type DatabaseSchema,
  isDamage,
  NoSqliteError,
  openDatabase,
  openMemoryDatabase,
  removeDatabase,
  UnreadableDatabaseError,
} from './database.ts';
export {
  appendPrivate,
  makePrivateFolder,
  readText,
  writePrivate,
  writeUserFile,
} from './files.ts';
export { type Folders, folders, userConfigFile } from './folders.ts';
export { dayFile, dayFiles, dropJsonLines, readJsonLines } from './json-lines.ts';
export {
  editSettings,
  isJsonObject,
  type JsonObject,
  parseSettings,
  valueAt,
} from './json-text.ts';
