import * as z from 'zod/mini';
import { atLeast, inProject, section, setting } from '../setting.ts';

const MCP_PROFILES = ['default', 'full', 'compact-only', 'off'] as const;
export type McpProfile = (typeof MCP_PROFILES)[number];

export const tools = section({
  profile: setting(z.enum(MCP_PROFILES), 'default', 'Which tools the MCP server offers.'),
  budget: inProject(setting(atLeast(200), 2000, "The tokens that a tool's answer may take.")),
  readBudget: inProject(
    setting(atLeast(200), 8000, 'The same for `read`, `map slice` and `show`.'),
  ),
  patienceSeconds: setting(
    atLeast(0),
    5,
    'How long an MCP query waits for the first index before it answers from a part of it.',
  ),
});
