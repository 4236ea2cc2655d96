import { ageOf } from '@tf/memory';
import { ratesFor } from '@tf/meter';
import { readOn, sourceOf } from './briefs.ts';
import type { MemorySession, Place } from './place.ts';
import { updateVisit } from './visits.ts';

const MINUTE = 60_000;
const BRIEF_TOKENS = 400;
/** A forked or compacted log opens with a large request, which says nothing of a fresh start. */
const MAX_START_TOKENS = 30_000;

/** Why a prompt is held, if it would write a long conversation to an expired cache. Once a pause. */
export async function coldNotice(
  place: Place,
  session: MemorySession,
): Promise<string | undefined> {
  const { id, config } = session;
  const { coldTokens, briefs } = config.memory;
  if (coldTokens === 0 || !briefs.enabled) return undefined;
  const brief = await readOn(place.briefs.get(id), sourceOf(place, session), config);
  // Only Anthropic charges for writing to its cache, and says how long the cache lives.
  if (brief?.agent !== 'claude' || !brief.lastRequest) return undefined;
  const { at, model, contextTokens, cachesForAnHour } = brief.lastRequest;
  const now = Date.now();
  const isCold = at > 0 && now - at > (cachesForAnHour ? 60 : 5) * MINUTE;
  if (!isCold || contextTokens < coldTokens || place.visits.get(id)?.heldAfter === at)
    return undefined;

  const costOf = (tokens: number) => {
    const rates = ratesFor(model, now, tokens);
    const size = `${Math.max(1, Math.round(tokens / 1000))}k tokens`;
    const rate = cachesForAnHour ? rates?.cacheWrite1h : rates?.cacheWrite5m;
    return rate ? `${size} ($${((tokens * rate) / 1e6).toFixed(2)} at list price)` : size;
  };
  const fresh = Math.min(brief.startTokens ?? MAX_START_TOKENS, MAX_START_TOKENS) + BRIEF_TOKENS;
  place.briefs.put(id, brief);
  updateVisit(place, session, { heldAfter: at });
  return [
    `Held once: the last request was ${ageOf(at, now)}, so the cache has expired.`,
    `Send it again to carry on, which writes about ${costOf(contextTokens)}.`,
    `Or /clear, then /tforge:resume with your request: about ${costOf(fresh)}.`,
  ].join('\n');
}
