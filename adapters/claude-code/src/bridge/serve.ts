import { createInterface } from 'node:readline';
import { faultOf, fileLedger } from '@tf/engine';
import type { Method, Opening, Reply, Request } from '../protocol.ts';
import { type Handlers, openHandlers } from './handlers.ts';

/** The engine's process. It holds no timer or handle, so it ends when the client closes its stdin. */
export async function serveBridge(): Promise<void> {
  let session: ReturnType<typeof openHandlers> | undefined;

  function dispatch(method: Method, params: unknown): unknown {
    if (method === 'open') {
      const opening = params as Opening;
      const isNew = opening.sessionId !== session?.sessionId;
      session = undefined;
      session = openHandlers(opening, isNew);
      return session.setup;
    }
    return session?.handlers[method satisfies keyof Handlers](params as never);
  }

  async function answer({ method, params }: Request): Promise<unknown> {
    try {
      return await dispatch(method, params);
    } catch (error) {
      (session?.ledger ?? fileLedger(''))(faultOf(method, error));
      return undefined;
    }
  }

  process.stdout.on('error', () => process.exit());
  for await (const line of createInterface({ input: process.stdin })) {
    const request: Request = JSON.parse(line);
    const value = await answer(request);
    if (request.id === undefined) continue;
    process.stdout.write(`${JSON.stringify({ id: request.id, value } satisfies Reply)}\n`);
  }
}
