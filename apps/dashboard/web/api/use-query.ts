import { useEffect, useState } from 'preact/hooks';
import type { Progress } from '../../src/messages.ts';
import type { ReadName } from '../../src/routes.ts';
import { type InputOf, type OutputOf, request, urlOf, writes } from './request.ts';

const EVERY_MS = 2000;
const PROGRESS_MS = 400;
/** A query rests this many times as long as it takes, so that being live costs little. */
const REST = 20;
const KEPT = 40;

export interface Result<Data> {
  data?: Data;
  error?: string;
  progress?: Progress;
}

/** Zod types an input with no fields as one that allows none, and any query may name a folder. */
type Fields<Input> = string extends keyof Input ? unknown : Input;

interface Known {
  data: unknown;
  etag: string;
}

/** A view that is opened again shows what it had, until the answer comes. */
const known = new Map<string, Known>();

async function read(url: string): Promise<unknown> {
  const before = known.get(url);
  const reply = await request(url, { headers: before ? { 'if-none-match': before.etag } : {} });
  if (before && reply.status === 304) return before.data;
  const data = await reply.json();
  known.delete(url);
  known.set(url, { data, etag: reply.headers.get('etag') ?? '' });
  for (const old of [...known.keys()].slice(0, -KEPT)) known.delete(old);
  return data;
}

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

async function whenVisible(): Promise<void> {
  if (document.hidden)
    await new Promise((resolve) =>
      document.addEventListener('visibilitychange', resolve, { once: true }),
    );
}

/** Asks now, and again for as long as the page is seen. Returns the way to stop. */
function follow(
  name: ReadName,
  url: string,
  every: number,
  tell: (result: Result<unknown>) => void,
) {
  let [isFollowed, isFirst] = [true, !known.has(url)];

  async function reportProgress(): Promise<void> {
    for (await sleep(PROGRESS_MS); isFollowed && isFirst; await sleep(PROGRESS_MS)) {
      const progress = await (await request(urlOf(`${name}/progress`))).json();
      if (isFollowed && isFirst && progress) tell({ progress });
    }
  }

  async function keepAsking(): Promise<void> {
    // One slow answer is a cold start. Two are the query's own cost.
    for (let tookBefore = 0; isFollowed; await whenVisible()) {
      if (!isFollowed) return;
      const began = performance.now();
      const result = await read(url).then(
        (data) => ({ data }),
        (error: Error) => ({ data: known.get(url)?.data, error: error.message }),
      );
      isFirst = false;
      if (isFollowed) tell(result);
      const took = performance.now() - began;
      await sleep(Math.max(every, REST * Math.min(took, tookBefore)));
      tookBefore = took;
    }
  }

  void keepAsking();
  // The query itself shows any fault.
  reportProgress().catch(() => {});
  return () => {
    isFollowed = false;
  };
}

/** A live answer from the server. With no input, nothing is asked yet. */
export function useQuery<Name extends ReadName>(
  name: Name,
  input: (Fields<InputOf<Name>> & { folder?: string }) | undefined,
  every = EVERY_MS,
): Result<OutputOf<Name>> {
  const url = input && urlOf(name, input);
  const [latest, setLatest] = useState<Result<unknown> & { url?: string }>({});
  const written = writes.use();
  useEffect(() => {
    if (!url) return;
    return follow(name, url, every, (result) =>
      setLatest((old) => {
        const isSame = old.url === url && old.data === result.data && old.error === result.error;
        return isSame && !result.progress ? old : { ...result, url };
      }),
    );
  }, [name, url, every, written]);
  const result = latest.url === url ? latest : { data: url ? known.get(url)?.data : undefined };
  return result as Result<OutputOf<Name>>;
}
