import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { type Block, type RequestBody, textOf } from './api.ts';
import { BYTES_PER_TOKEN, promptCache } from './cache.ts';
import { type Dialect, type Failure, sendJson } from './dialects/dialect.ts';
import { gemini } from './dialects/gemini.ts';
import { messages } from './dialects/messages.ts';
import { responses } from './dialects/responses.ts';

const DIALECTS = [messages, responses, gemini];

type Reply = string | Block[];
/** A final text, the blocks of a reply, or a function of the request that gives either. */
export type Turn = Reply | ((body: RequestBody) => Reply | Promise<Reply>);

export interface Script {
  /** The main conversation's replies, in order. */
  main?: Turn[];
  /** Answers the main lane once `main` has run out. It suits sessions that run side by side. */
  otherwise?: Turn;
  /** Replies for a subagent whose prompt holds `SUBAGENT:<key>`. */
  subagents?: Record<string, Turn[]>;
  ttl?: '5m' | '1h';
  /** Returns an error message to refuse a well-formed request with a 400. */
  reject?: (body: RequestBody) => string | undefined;
  /** Returns an HTTP error to answer with, such as a rate limit. It uses up no reply. */
  fail?: (body: RequestBody) => Failure | undefined;
}

export interface Received {
  /** `main`, a subagent's key, `summary`, or `side` for a request with no tools. */
  lane: string;
  api: Dialect['name'];
  /** The request in the shape of the Messages API, whichever API it came by. */
  body: RequestBody;
  /** The request as it was sent. */
  raw: string;
  bytes: number;
  at: number;
  refused?: string;
}

export interface ScriptedModel {
  url: string;
  requests: Received[];
  /** The bodies of the requests answered on one lane. */
  sent(lane?: string): RequestBody[];
  /** How many clients are connected. */
  connections(): Promise<number>;
  close(): void;
}

function laneOf({ messages, tools }: RequestBody): string {
  const ending = messages.slice(-2).map((message) => textOf(message.content));
  if (ending.some((said) => said.includes('detailed summary of'))) return 'summary';
  if (!tools?.length) return 'side';
  return /SUBAGENT:(\w+)/.exec(textOf(messages[0]?.content))?.[1] ?? 'main';
}

/** Serves each vendor's API on loopback. It refuses malformed conversations, as the real ones do. */
export async function startModel(script: Script): Promise<ScriptedModel> {
  const queues: Record<string, Turn[] | undefined> = { main: script.main, ...script.subagents };
  const played = new Map<string, number>();
  const bill = promptCache(script.ttl ?? '5m');
  const requests: Received[] = [];

  async function nextReply(lane: string, body: RequestBody): Promise<Block[]> {
    const index = played.get(lane) ?? 0;
    played.set(lane, index + 1);
    const fallback = lane === 'summary' ? '<summary>Scripted summary.</summary>' : 'done';
    const turn =
      queues[lane]?.[index] ?? (lane === 'main' ? script.otherwise : undefined) ?? fallback;
    const reply = typeof turn === 'function' ? await turn(body) : turn;
    return typeof reply === 'string' ? [{ type: 'text', text: reply }] : reply;
  }

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const raw = await text(request);
    const { url = '' } = request;
    const dialect = DIALECTS.find(({ path }) => path.test(url));
    if (!dialect || request.method !== 'POST') return sendJson(response, 404, {});
    if (/count_?tokens/i.test(url)) {
      const count = Math.ceil(raw.length / 4);
      return sendJson(response, 200, { input_tokens: count, totalTokens: count });
    }
    const at = performance.now();
    const body = dialect.read(raw, url);
    const lane = laneOf(body);
    const fault = dialect.faultOf(body) ?? script.reject?.(body);
    const failure: Failure | undefined = fault
      ? { status: 400, message: fault }
      : script.fail?.(body);
    const bytes = Buffer.byteLength(raw);
    const refused = failure?.message;
    const n = requests.push({ lane, api: dialect.name, body, raw, bytes, at, refused });
    if (failure) {
      response.setHeaders(new Headers(failure.headers));
      return sendJson(response, failure.status, dialect.errorBody(failure));
    }
    const content = (await nextReply(lane, body)).map((block, index) =>
      block.type === 'tool_use' ? { id: `toolu_${n}_${index}`, ...block } : block,
    );
    const output_tokens = Math.ceil(JSON.stringify(content).length / BYTES_PER_TOKEN);
    dialect.write(response, { n, request: body, content, usage: { ...bill(body), output_tokens } });
  }

  const server = createServer(serve).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    sent: (lane = 'main') =>
      requests.filter((r) => r.lane === lane && !r.refused).map((r) => r.body),
    connections: promisify(server.getConnections.bind(server)),
    close: () => server.close().closeAllConnections(),
  };
}
