// `@tf/engine/config`: the settings alone, for commands that must start quickly.
export { configTable, listSettings, type SettingInfo } from './docs.ts';
export { setConfig } from './edit.ts';
export {
  configFile,
  flatten,
  loadConfig,
  loadConfigOrOff,
  loadUserConfig,
  type Scope,
} from './load.ts';
export {
  type Config,
  configJsonSchema,
  defaultConfig,
  LEAN_LEVELS,
  type LeanLevel,
} from './schema.ts';
export type { McpProfile } from './sections/tools.ts';
