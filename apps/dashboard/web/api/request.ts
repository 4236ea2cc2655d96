import type { InputOf, OutputOf } from '../../src/queries/index.ts';
import type { WriteName } from '../../src/routes.ts';
import { sharedValue } from '../shared-value.ts';
import { token } from './token.ts';

export type { InputOf, OutputOf };

export const connection = sharedValue<'live' | 'locked' | 'offline'>('live');

/** Counts the writes, after each of which every query is asked again. */
export const writes = sharedValue(0);

export function urlOf(name: string, params: object = {}): string {
  const given = Object.entries(params).filter(([, value]) => value !== undefined);
  return `/api/${name}?${new URLSearchParams(given)}`;
}

export async function request(url: string, init: RequestInit = {}): Promise<Response> {
  const headers = { ...init.headers, authorization: `Bearer ${token()}` };
  const reply = await fetch(url, { ...init, headers }).catch((cause) => {
    connection.set('offline');
    throw new Error('The dashboard is not running. Start it with `tforge ui`.', { cause });
  });
  connection.set(reply.status === 401 ? 'locked' : 'live');
  if (reply.status >= 400) throw new Error((await reply.json()).error);
  return reply;
}

export async function write<Name extends WriteName>(
  name: Name,
  input: InputOf<Name>,
  folder: string | undefined,
): Promise<OutputOf<Name>> {
  const reply = await request(urlOf(name, { folder }), {
    method: 'POST',
    body: JSON.stringify(input),
  });
  writes.set(writes.get() + 1);
  return reply.json();
}
