import { createHash } from 'node:crypto';
import type { Database } from '@tf/store';

/** Turns texts into vectors. `model` tells one embedder's stored vectors from another's. */
export interface Embedder {
  model: string;
  embed(texts: string[]): Promise<number[][]>;
}

const BATCH = 64;
const NEAREST = 20;
/** The usual constant of reciprocal rank fusion. */
const RANK_OFFSET = 60;

function unit(vector: readonly number[] = []): Float32Array<ArrayBuffer> {
  const length = Math.sqrt(vector.reduce((sum, part) => sum + part * part, 0)) || 1;
  return Float32Array.from(vector, (part) => part / length);
}

const dot = (one: Float32Array, other: Float32Array): number =>
  one.reduce((sum, part, index) => sum + part * (other[index] ?? 0), 0);

/**
 * The ids of the texts nearest in meaning to some words. Texts that are new or have changed are
 * embedded first, into the database's `vectors` table.
 */
export async function nearest(
  database: Database,
  { model, embed }: Embedder,
  words: string,
  texts: readonly { id: number; text: string }[],
): Promise<number[]> {
  const find = database.prepare('SELECT vector FROM vectors WHERE id = ? AND stamp = ?').pluck();
  const put = database.prepare('INSERT OR REPLACE INTO vectors VALUES (?, ?, ?)');
  const items = texts.map(({ id, text }) => {
    const stamp = createHash('sha256').update(`${model}\n${text}`).digest('base64');
    const stored = find.get(id, stamp) as Buffer | undefined;
    return { id, text, stamp, vector: stored && new Float32Array(new Uint8Array(stored).buffer) };
  });
  const missing = items.filter(({ vector }) => !vector);
  for (let at = 0; at < missing.length; at += BATCH) {
    const batch = missing.slice(at, at + BATCH);
    const vectors = await embed(batch.map(({ text }) => text));
    database
      .transaction(() => {
        for (const [index, item] of batch.entries()) {
          item.vector = unit(vectors[index]);
          put.run(item.id, item.stamp, Buffer.from(item.vector.buffer));
        }
      })
      .immediate();
  }
  if (items.length === 0) return [];
  const query = unit((await embed([words]))[0]);
  return items
    .map(({ id, vector }) => ({ id, likeness: vector ? dot(query, vector) : 0 }))
    .filter(({ likeness }) => likeness > 0)
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, NEAREST)
    .map(({ id }) => id);
}

/** One ranking from several, by reciprocal rank. */
export function fuse(...rankings: readonly number[][]): number[] {
  const scores = new Map<number, number>();
  for (const ranking of rankings) {
    for (const [rank, id] of ranking.entries())
      scores.set(id, (scores.get(id) ?? 0) + 1 / (RANK_OFFSET + rank + 1));
  }
  return [...scores].sort((a, b) => b[1] - a[1]).map(([id]) => id);
}
