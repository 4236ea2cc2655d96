import { placeOf } from '@tf/engine/memory';
import { checkpointOf } from '@tf/memory';
import { SESSION } from './one-session.ts';
import { query } from './query.ts';
import { studied } from './session.ts';

/** Newest first, as `resume --checkpoint` counts them. */
export const checkpoints = query(SESSION, async ({ id }, context) => {
  const { page } = await studied(id, context);
  const brief = page.cwd ? placeOf(page.cwd).briefs.get(page.id) : undefined;
  return { checkpoints: brief ? [checkpointOf(brief), ...brief.earlier] : [] };
});
