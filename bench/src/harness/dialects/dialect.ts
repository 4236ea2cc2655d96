import type { ServerResponse } from 'node:http';
import type { Block, RequestBody } from '../api.ts';
import type { Bill } from '../cache.ts';

/** One scripted reply, with what it is billed. */
export interface Answer {
  /** Counts the server's requests from 1, for ids. */
  n: number;
  request: RequestBody;
  content: Block[];
  usage: Bill & { output_tokens: number };
}

/** An HTTP error, which each dialect words as its own API does. */
export interface Failure {
  status: number;
  message: string;
  headers?: Record<string, string>;
  /** More fields for the body's `error` object. */
  error?: object;
}

/**
 * One vendor's API. Its requests are read as Messages API requests, and its replies are written
 * from Messages API blocks, so that scripts and assertions look the same for every host.
 */
export interface Dialect {
  name: 'messages' | 'responses' | 'gemini';
  path: RegExp;
  read(raw: string, url: string): RequestBody;
  /** Why the real API would refuse this request, if it would. */
  faultOf(body: RequestBody): string | undefined;
  write(response: ServerResponse, answer: Answer): void;
  errorBody(failure: Failure): object;
}

export function sendJson(response: ServerResponse, status: number, value: object): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));
}

export function sendEvents(response: ServerResponse, events: Record<string, unknown>[]): void {
  const frames = events.map(
    (event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`,
  );
  response.setHeader('content-type', 'text/event-stream').end(frames.join(''));
}

/** All input, which is how the APIs other than Messages count it. */
export const promptTokens = (usage: Bill): number =>
  usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens;
