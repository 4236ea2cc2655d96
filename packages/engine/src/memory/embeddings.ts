import { type Embedder, storable } from '@tf/memory';
import type { Config } from '../config/schema.ts';

/** The endpoint failed, so the ranking is by text alone. */
export class EmbeddingError extends Error {}

const TIMEOUT_MS = 20_000;

/** The embedder that the user named, if any. */
export function embedderOf({ memory }: Config): Embedder | undefined {
  const { url, model, keyVariable } = memory.embeddings;
  if (!url) return undefined;
  const key = process.env[keyVariable];

  async function request(texts: string[]): Promise<number[][]> {
    const response = await fetch(url, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(key && { authorization: `Bearer ${key}` }),
      },
      body: JSON.stringify({ model, input: texts.map((text) => storable(text, 2000)) }),
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const { data } = (await response.json()) as { data?: { embedding?: number[] }[] };
    const vectors = (data ?? []).flatMap(({ embedding }) =>
      embedding?.every(Number.isFinite) ? [embedding] : [],
    );
    if (vectors.length !== texts.length) throw new Error('its reply lacks a vector for each text');
    return vectors;
  }

  const fail = (cause: Error) => {
    const reason = storable((cause.cause as Error | undefined)?.message || cause.message, 200);
    throw new EmbeddingError(
      `memory.embeddings.url failed (${reason}), so this is ranked by text alone.`,
    );
  };
  return { model: `${url} ${model}`, embed: (texts) => request(texts).catch(fail) };
}
