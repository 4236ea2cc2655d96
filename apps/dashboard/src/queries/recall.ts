import { loadConfig } from '@tf/engine/config';
import { recall as search, withSessions } from '@tf/engine/memory';
import { clip } from '@tf/text';
import * as z from 'zod/mini';
import { type Context, query, text } from './query.ts';

const HITS = 20;
const TITLE_CHARS = 160;
const EVERY = -1;

export const scopeOf = ({ root, onProgress }: Context) => ({
  cwd: root,
  config: loadConfig(root),
  onProgress,
});

export const recall = query(
  { words: text(2000), all: z.optional(z.literal('yes')) },
  ({ words, all }, context) => search({ ...scopeOf(context), words, all: !!all, limit: HITS }),
);

/** The titles come from memory's index, so with memory off, no index is made for their sake. */
export const titles = query({}, async (_, context): Promise<[id: string, title: string][]> => {
  const scope = { ...scopeOf(context), all: true };
  if (!scope.config.memory.enabled) return [];
  const sessions = await withSessions(scope, (index) => index.recent({ limit: EVERY }));
  return sessions.map(({ sessionId, title }) => [sessionId, clip(title, TITLE_CHARS)]);
});
