export { type Product, toAdapter } from './adapter.ts';
export { failOpen, hookSpecific, refusalOf, shortened } from './calls.ts';
export { checked, PROBE } from './check.ts';
export { hookEntries, hookGroups, leanSettings, wholeFile } from './entries.ts';
export type { Host, Site } from './host.ts';
export { mcpClientHost } from './mcp-client.ts';
export { keepBrief, openingText, standingOpening } from './opening.ts';
export {
  hookCommand,
  isOnPath,
  loaderSource,
  mcpServer,
  programIn,
  symbolsOf,
} from './programs.ts';
export { openSession, type Session, sessionsIn } from './sessions.ts';
export { supportTable } from './table.ts';
