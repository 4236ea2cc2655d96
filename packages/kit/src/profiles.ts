import type { McpProfile } from '@tf/engine/config';
import { GROUPS, type GroupName, TOOL_NAMES, type ToolName, toolsIn } from './registry.ts';

/** An MCP server's tools by name. Each is a tool of the registry, or a whole group as one. */
export type Profile = Record<string, ToolName | GroupName>;

export const PROFILES = {
  default: {
    read: 'read',
    map: 'map',
    edit: 'edit apply',
    undo: 'edit undo',
    show: 'show',
    recall: 'memory recall',
  },
  full: Object.fromEntries(TOOL_NAMES.map((name) => [name.replaceAll(' ', '_'), name])),
  'compact-only': { show: 'show' },
  off: {},
} satisfies Record<McpProfile, Profile>;

export const isGroup = (name: string): name is GroupName => Object.hasOwn(GROUPS, name);

/** The registry's tools that one name stands for. */
export const toolsBehind = (name: ToolName | GroupName): ToolName[] =>
  isGroup(name) ? toolsIn(name) : [name];
