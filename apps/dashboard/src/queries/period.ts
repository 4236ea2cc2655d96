import * as z from 'zod/mini';

/** The overview is about this many days, which end today unless `until` names their last. */
export const DAYS = 30;
export const PERIOD = { until: z.optional(z.iso.date()) };
