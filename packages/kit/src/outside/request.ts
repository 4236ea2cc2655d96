import { type IncomingMessage, request as overHttp } from 'node:http';
import { request as overHttps } from 'node:https';
import { bodyOf, textOf } from './body.ts';

// Not `fetch`, which drops a Host header, refuses ports such as 6000, and sends a key such as
// X-Api-Key on to wherever a redirect points.

const DEFAULT_SECONDS = 30;
const MAX_REDIRECTS = 10;
const USUAL_HEADERS = { accept: '*/*', 'accept-encoding': 'gzip, br', 'user-agent': 'tforge' };

export interface Message {
  method?: string;
  /** Their names are in lower case. */
  headers: Record<string, string>;
  body?: string;
}

interface Hop extends Message {
  url: URL;
}

export interface Reply {
  /** Where the redirects ended, without any password. */
  url: string;
  isRedirected: boolean;
  status: number;
  statusText: string;
  headers: [name: string, value: string][];
  type: string;
  bytes: number;
  /** Absent if the body is not text. */
  text?: string;
}

/** `:3000/health` is on this machine, and a name with no scheme is HTTPS unless it is too. */
function urlOf(typed: string): URL {
  const hosted = typed.replace(/^:(?=\d)/, 'localhost:');
  const isLocal = /^(?:localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])(?:[:/]|$)/.test(hosted);
  const hasScheme = /^[a-z][\w+.-]*:(?!\d)/i.test(hosted);
  const whole = hasScheme ? hosted : `${isLocal ? 'http' : 'https'}://${hosted}`;
  if (!URL.canParse(whole) || !/^https?:/i.test(whole))
    throw new Error(`"${typed}" is not an HTTP address.`);
  return new URL(whole);
}

function send({ url, method, headers, body }: Hop, signal: AbortSignal): Promise<IncomingMessage> {
  const length = body === undefined ? {} : { 'content-length': Buffer.byteLength(body) };
  const options = { method, headers: { ...USUAL_HEADERS, ...headers, ...length }, signal };
  return new Promise((resolve, reject) =>
    (url.protocol === 'https:' ? overHttps : overHttp)(url, options, resolve)
      .on('error', reject)
      .end(body),
  );
}

const isSameServer = (from: URL, to: URL): boolean =>
  from.origin === to.origin || (to.origin === `https://${from.hostname}` && from.port === '');

/** Where a reply redirects to. Another server is sent neither the caller's headers nor their body. */
function nextHop(hop: Hop, { statusCode: status = 0, headers: { location } }: IncomingMessage) {
  const isRedirect = [301, 302, 303, 307, 308].includes(status);
  if (!isRedirect || !location || !URL.canParse(location, hop.url.href)) return undefined;
  const url = new URL(location, hop.url);
  if (!/^https?:$/.test(url.protocol)) return undefined;
  const isGet = status === 303 ? hop.method !== 'HEAD' : status < 303 && hop.method === 'POST';
  const next: Hop = isGet ? { url, headers: hop.headers } : { ...hop, url };
  if (isSameServer(hop.url, url)) return next;
  const { accept = USUAL_HEADERS.accept } = hop.headers;
  return next.body === undefined ? { ...next, headers: { accept } } : undefined;
}

async function follow(hop: Hop, signal: AbortSignal, redirects = 0): Promise<Reply> {
  const response = await send(hop, signal);
  const next = nextHop(hop, response);
  if (next) {
    response.destroy();
    if (redirects === MAX_REDIRECTS) throw new Error(`it redirects over ${MAX_REDIRECTS} times`);
    return follow(next, signal, redirects + 1);
  }
  const body = await bodyOf(response);
  const type = response.headers['content-type'] ?? '';
  const { origin, pathname, search } = hop.url;
  return {
    url: origin + pathname + search,
    isRedirected: redirects > 0,
    status: response.statusCode ?? 0,
    statusText: response.statusMessage ?? '',
    headers: Object.entries(response.headersDistinct).flatMap(([name, values = []]) =>
      values.map((value): [string, string] => [name, value]),
    ),
    type,
    bytes: body.length,
    text: textOf(body, type),
  };
}

export async function request(
  typed: string,
  message: Message,
  seconds = DEFAULT_SECONDS,
): Promise<Reply> {
  const url = urlOf(typed);
  const signal = AbortSignal.timeout(seconds * 1000);
  return follow({ ...message, url }, signal).catch((cause: NodeJS.ErrnoException) => {
    const problem = signal.aborted
      ? `TIMED OUT: ${url.host} gave no whole reply in ${seconds} s.`
      : `The request to ${url.host} failed: ${cause.message.trim() || cause.code}.`;
    throw new Error(problem, { cause });
  });
}
