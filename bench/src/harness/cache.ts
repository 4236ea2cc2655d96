import { createHash } from 'node:crypto';
import { blocksOf, type RequestBody } from './api.ts';

export const BYTES_PER_TOKEN = 3;

/** Bills each request as a prompt cache would: what matches an earlier prefix is a read. */
export function promptCache(ttl: '5m' | '1h') {
  const prefixes = new Set<string>();
  return (body: RequestBody) => {
    const parts = [
      body.tools,
      body.system?.slice(1),
      ...body.messages.flatMap((m) => blocksOf(m.content)),
    ];
    const hash = createHash('sha1');
    let read = 0;
    let written = 0;
    for (const part of parts) {
      const text = JSON.stringify(part ?? '', (key, v) =>
        key === 'cache_control' ? undefined : v,
      );
      const prefix = hash.update(text).copy().digest('hex');
      const tokens = Math.ceil(text.length / BYTES_PER_TOKEN);
      if (prefixes.has(prefix)) read += tokens;
      else written += tokens;
      prefixes.add(prefix);
    }
    return {
      input_tokens: 1,
      cache_read_input_tokens: read,
      cache_creation_input_tokens: written,
      cache_creation: {
        ephemeral_5m_input_tokens: ttl === '5m' ? written : 0,
        ephemeral_1h_input_tokens: ttl === '1h' ? written : 0,
      },
    };
  };
}

export type Bill = ReturnType<ReturnType<typeof promptCache>>;
