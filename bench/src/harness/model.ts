import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { type Block, type RequestBody, textOf } from './api.ts';
import { BYTES_PER_TOKEN, promptCache } from './cache.ts';
import { streamAnswer } from './stream.ts';
import { validate } from './validate.ts';

type Reply = string | Block[];
/** A final text, the blocks of a reply, or a function of the request that gives either. */
export type Turn = Reply | ((body: RequestBody) => Reply | Promise<Reply>);

export interface Script {
  /** The main conversation's replies, in order. */
  main?: Turn[];
  /** Replies for a subagent whose prompt holds `SUBAGENT:<key>`. */
  subagents?: Record<string, Turn[]>;
  ttl?: '5m' | '1h';
  /** Returns an error message to refuse a well-formed request with a 400. */
  reject?: (body: RequestBody) => string | undefined;
}

export interface Received {
  /** `main`, a subagent's key, `summary`, or `side` for a request with no tools. */
  lane: string;
  body: RequestBody;
  bytes: number;
  at: number;
  refused?: string;
}

export interface ScriptedModel {
  url: string;
  requests: Received[];
  /** The bodies of the requests answered on one lane. */
  sent(lane?: string): RequestBody[];
  close(): void;
}

function laneOf({ messages, tools }: RequestBody): string {
  const ending = messages.slice(-2).map((message) => textOf(message.content));
  if (ending.some((said) => said.includes('detailed summary of'))) return 'summary';
  if (!tools?.length) return 'side';
  return /SUBAGENT:(\w+)/.exec(textOf(messages[0]?.content))?.[1] ?? 'main';
}

/** Serves the Messages API on loopback. It refuses malformed conversations, as the real one does. */
export async function startModel(script: Script): Promise<ScriptedModel> {
  const queues: Record<string, Turn[] | undefined> = { main: script.main, ...script.subagents };
  const played = new Map<string, number>();
  const bill = promptCache(script.ttl ?? '5m');
  const requests: Received[] = [];

  async function nextReply(lane: string, body: RequestBody): Promise<Block[]> {
    const index = played.get(lane) ?? 0;
    played.set(lane, index + 1);
    const fallback = lane === 'summary' ? '<summary>Scripted summary.</summary>' : 'done';
    const turn = queues[lane]?.[index] ?? fallback;
    const reply = typeof turn === 'function' ? await turn(body) : turn;
    return typeof reply === 'string' ? [{ type: 'text', text: reply }] : reply;
  }

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const raw = await text(request);
    const json = (status: number, value: object) =>
      void response
        .writeHead(status, { 'content-type': 'application/json' })
        .end(JSON.stringify(value));
    if (!request.url?.startsWith('/v1/messages')) return json(404, {});
    if (request.url.includes('count_tokens')) {
      return json(200, { input_tokens: Math.ceil(raw.length / 4) });
    }
    const at = performance.now();
    const body: RequestBody = JSON.parse(raw);
    const lane = laneOf(body);
    const refused = validate(body.messages) ?? script.reject?.(body);
    const n = requests.push({ lane, body, bytes: Buffer.byteLength(raw), at, refused });
    if (refused) {
      return json(400, {
        type: 'error',
        error: { type: 'invalid_request_error', message: refused },
      });
    }
    const content = (await nextReply(lane, body)).map((block, index) =>
      block.type === 'tool_use' ? { id: `toolu_${n}_${index}`, ...block } : block,
    );
    const output_tokens = Math.ceil(JSON.stringify(content).length / BYTES_PER_TOKEN);
    const answer = {
      id: `msg_${n}`,
      type: 'message',
      role: 'assistant',
      model: body.model,
      content,
      stop_reason: content.some((block) => block.type === 'tool_use') ? 'tool_use' : 'end_turn',
      usage: { ...bill(body), output_tokens },
    };
    response.setHeader('request-id', `req_${n}`);
    return body.stream ? streamAnswer(response, answer) : json(200, answer);
  }

  const server = createServer(serve).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    sent: (lane = 'main') =>
      requests.filter((r) => r.lane === lane && !r.refused).map((r) => r.body),
    close: () => server.close().closeAllConnections(),
  };
}
