export type { ToolContext } from './context.ts';
export { dashed, type Field, fieldsOf } from './fields.ts';
export { type Access, type FileRules, type Host, type IsDenied, plainHost } from './host.ts';
export { BUDGET, inputFromWords, parseInput, shapeOf, usageOf, wordFields } from './input.ts';
export { Kit, type KitOptions, type Reply } from './kit.ts';
export { isGroup, PROFILES, type Profile, toolsBehind } from './profiles.ts';
export {
  GROUPS,
  type GroupName,
  lastWord,
  onlyReads,
  TOOL_NAMES,
  TOOLS,
  type ToolName,
  toolsIn,
} from './registry.ts';
export { mapsFolder, projectData } from './seen.ts';
export type { Answer, Tool } from './tool.ts';
