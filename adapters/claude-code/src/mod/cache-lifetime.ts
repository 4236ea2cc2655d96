import { ask } from './child.ts';
import type { Host } from './host.ts';
import { setup } from './session.ts';

let isOurs = false;

/** Sets the lifetime of the main conversation's next request. A user's own variable stands. */
export async function chooseCache($: Host): Promise<void> {
  const isShort = (await setup($))?.choosesCache === true && (await ask($, 'isCacheShort', {}));
  if (Boolean(isShort) === isOurs) return;
  if (!isOurs && (await $.env.get('CLAUDE_CODE_PROMPT_CACHE_TTL'))) return;
  isOurs = !isOurs;
  await $.env.set('CLAUDE_CODE_PROMPT_CACHE_TTL', isOurs ? '5m' : undefined);
}
