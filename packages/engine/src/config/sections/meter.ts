import * as z from 'zod/mini';
import { atLeast, inProject, section, setting, toggle } from '../setting.ts';

const rate = z.number().check(z.gte(0));

const price = z.strictObject({
  input: rate,
  output: rate,
  cacheRead: z.optional(rate),
  cacheWrite5m: z.optional(rate),
  cacheWrite1h: z.optional(rate),
});

export const meter = section({
  cache: toggle('Whether usage figures are kept, for speed and to outlive deleted transcripts.'),
  prices: setting(
    z.record(z.string(), price),
    {},
    'Your own [prices](meter.md#prices) by model, in US dollars per million tokens.',
  ),
  prefixNoticeTokens: inProject(
    setting(
      atLeast(0),
      40_000,
      "A session's first request of this size gets a notice, once a week. Zero is never.",
    ),
  ),
  contextBudgetTokens: inProject(
    setting(atLeast(0), 200_000, 'A context of this size gets an alert. Zero is never.'),
  ),
});
