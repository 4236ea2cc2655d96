import * as z from 'zod/mini';
import { atLeast, inProject, section, setting, toggle } from '../setting.ts';

const MCP_PROFILES = ['default', 'full', 'compact-only', 'off'] as const;
export type McpProfile = (typeof MCP_PROFILES)[number];

export const tools = section({
  profile: setting(z.enum(MCP_PROFILES), 'default', 'Which tools the MCP server offers.'),
  budget: inProject(setting(atLeast(200), 2000, "The tokens that a tool's answer may take.")),
  readBudget: inProject(
    setting(atLeast(200), 8000, 'The same for `read`, `map slice` and `show`.'),
  ),
  teach: inProject(toggle('Whether the rules teach `tforge read` and `tforge map`.')),
  signatureNotes: inProject(
    toggle("Whether an edit that changes a function's signature is told its callers."),
  ),
  openingMapTokens: inProject(
    setting(
      atLeast(0).check(z.lte(2500)),
      0,
      'The tokens for a map of the repository at the start of a session. Zero is none.',
    ),
  ),
  answerSearches: inProject(
    toggle('Whether a search for an identifier is answered from the index.', false),
  ),
  discipline: inProject(
    toggle("Whether a function's first edit is refused, once, until its context was read.", false),
  ),
  patienceSeconds: setting(
    atLeast(0),
    5,
    'How long an MCP query waits for the first index before it answers from a part of it.',
  ),
});
