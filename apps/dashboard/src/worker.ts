// `@tf/dashboard/worker`: a lane's side of the server.
import { parentPort } from 'node:worker_threads';
import { redact } from '@tf/store/redact';
import { idOf } from './folder.ts';
import type { Answer, Question, Reply } from './messages.ts';
import type { Product } from './product.ts';
import { QUERIES } from './queries/index.ts';
import { InputError, type Query } from './queries/query.ts';
import { redactedJson } from './redacted-json.ts';
import type { QueryName } from './routes.ts';

export type { Product };

const answers = new WeakMap<object, Answer>();

/** Every text leaves through here, so no query can forget to redact. */
function answerOf(name: QueryName, data: object): Answer {
  const known = answers.get(data);
  if (known) return known;
  // The server needs the real paths of folders, and redacts the list that it passes on.
  const json = name === 'folders' ? JSON.stringify(data) : redactedJson(data);
  const answer = { json, etag: `"${idOf(json)}"` };
  answers.set(data, answer);
  return answer;
}

export function answerQuestions(product: Product): void {
  const send = (reply: Reply) => parentPort?.postMessage(reply);
  parentPort?.on('message', async ({ id, name, input, root }: Question) => {
    const onProgress = (done: number, total: number) => send({ id, type: 'progress', done, total });
    try {
      const query: Query<never, object> = await QUERIES[name]();
      const data = await query.run(input as never, { product, root, onProgress });
      send({ id, type: 'answer', ...answerOf(name, data) });
    } catch (error) {
      const message = redact((error as Error).message);
      send({ id, type: 'fault', message, isInput: error instanceof InputError });
    }
  });
}
