import { createInterface } from 'node:readline';
import { faultOf, fileLedger } from '@tf/engine';
import type { Method, Opening, Reply } from '../protocol.ts';
import { type Handlers, openHandlers } from './handlers.ts';

/** The engine's process. It holds no timer or handle, so it ends when the client closes its stdin. */
export async function serveBridge(): Promise<void> {
  let session: ReturnType<typeof openHandlers> | undefined;

  function dispatch(method: Method, params: unknown): unknown {
    if (method === 'open') {
      session = undefined;
      session = openHandlers(params as Opening);
      return session.setup;
    }
    return session?.handlers[method satisfies keyof Handlers](params as never);
  }

  function answer(line: string): Reply {
    let request = { id: -1, method: 'open' as Method, params: {} };
    try {
      request = JSON.parse(line);
      return { id: request.id, value: dispatch(request.method, request.params) };
    } catch (error) {
      (session?.ledger ?? fileLedger(''))(faultOf(request.method, error));
      return { id: request.id, failed: true };
    }
  }

  process.stdout.on('error', () => process.exit());
  for await (const line of createInterface({ input: process.stdin })) {
    process.stdout.write(`${JSON.stringify(answer(line))}\n`);
  }
}
