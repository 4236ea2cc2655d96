import * as z from 'zod/mini';
import { atLeast, section, setting } from '../setting.ts';

const agents = z.enum(['claude-code', 'codex', 'gemini']);
const tiers = z.enum(['haiku', 'sonnet', 'opus']);

export const forge = section({
  agent: setting(
    agents,
    'claude-code',
    'Whose CLI the [workers](forge.md#workers) are, if the plan does not say.',
  ),
  jobs: setting(atLeast(1), 2, 'How many workers run at once.'),
  maxPauseMin: setting(atLeast(0), 330, 'The longest that a run waits for a usage limit to lift.'),
  models: setting(
    z.partialRecord(agents, z.partialRecord(tiers, z.string())),
    {},
    "Your own models for a plan's `haiku`, `sonnet` and `opus`, by agent.",
  ),
});
