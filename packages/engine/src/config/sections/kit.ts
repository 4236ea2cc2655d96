import * as z from 'zod/mini';
import { atLeast, section, setting, toggle } from '../setting.ts';

export const distill = section({
  enabled: toggle('Whether `kit distill` may ask the smallest model of `forge.agent`.'),
  mcp: toggle('Whether large MCP results are distilled too, without being asked.', false),
  mcpTokens: setting(
    atLeast(1000),
    8000,
    'The estimated tokens from which an MCP result is large.',
  ),
  maxInputTokens: setting(atLeast(1000), 60_000, 'The most that the model is given at once.'),
  dailyTokens: setting(atLeast(0), 1_000_000, 'The estimated tokens that it may use in a day.'),
  maxUsd: setting(
    z.number().check(z.gt(0)),
    0.25,
    "One call's limit, where the agent's CLI takes one.",
  ),
  timeoutSeconds: setting(atLeast(1), 60, 'How long the model may take.'),
});

export const router = section({
  enabled: toggle(
    'Whether a prompt with a trace, a review or `symbols` is given that code.',
    false,
  ),
  tokens: setting(atLeast(200), 2000, 'The most that it adds to a prompt.'),
});
