import { parseCommand } from '@tf/shell';
import type { ToolCall } from '@tf/transcripts';

const TOOL_COMMAND = /\btforge (?:read|map|edit)\b/;
/** Each host puts its own prefix on a server's tools. */
const OWN_SERVER = /^(?:mcp__\w*|mcp_)?tforge_/;

/** A tool of tforge's has kept to its budget already, and the agent chose what it shows. */
export function isOwnTool({ tool, action }: ToolCall): boolean {
  if (action.kind !== 'shell') return OWN_SERVER.test(tool);
  if (!TOOL_COMMAND.test(action.command)) return false;
  const segments = parseCommand(action.command) ?? [];
  return segments.every(({ program }) => ['tforge', 'cd', 'echo'].includes(program));
}
