const MAX_BYTES = 32 * 2 ** 20;
export const DEFAULT_SECONDS = 30;

export interface Reply {
  /** Where the redirects ended. */
  url: string;
  isRedirected: boolean;
  status: number;
  statusText: string;
  headers: Headers;
  type: string;
  bytes: number;
  /** Absent if the body is not text. */
  text?: string;
  body: Buffer;
}

/** `:3000/health` is on this machine, and a name with no scheme is HTTPS unless it is too. */
function urlOf(typed: string): URL {
  const hosted = typed.replace(/^:(?=\d)/, 'localhost:');
  const scheme = /^(?:localhost|127\.[\d.]+|\[::1\])(?:[:/]|$)/.test(hosted) ? 'http' : 'https';
  const whole = /^[a-z][\w+.-]*:(?!\d)/i.test(hosted) ? hosted : `${scheme}://${hosted}`;
  if (!URL.canParse(whole) || !/^https?:/i.test(whole))
    throw new Error(`"${typed}" is not an HTTP address.`);
  return new URL(whole);
}

async function bodyOf({ body }: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new Error(`its body is over ${MAX_BYTES >> 20} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function textOf(body: Buffer, type: string): string | undefined {
  const declared = /charset=["']?([\w-]+)/i.exec(
    `${type} ${type.includes('html') ? body.toString('latin1', 0, 1024) : ''}`,
  )?.[1];
  if (
    /^(?:image\/(?!svg)|audio|video|font)|pdf|zip/.test(type) ||
    (!declared && body.subarray(0, 8192).includes(0))
  )
    return undefined;
  return new TextDecoder(declared?.replace(/^utf8.+|^binary$/i, 'utf-8')).decode(body);
}

export async function request(
  typed: string,
  init: RequestInit,
  seconds = DEFAULT_SECONDS,
): Promise<Reply> {
  const url = urlOf(typed);
  try {
    const response = await fetch(url, { ...init, signal: AbortSignal.timeout(seconds * 1000) });
    const { status, statusText, headers, redirected: isRedirected } = response;
    const body = await bodyOf(response);
    const type = headers.get('content-type') ?? '';
    return {
      url: response.url,
      isRedirected,
      status,
      statusText,
      headers,
      type,
      body,
      bytes: body.length,
      text: textOf(body, type),
    };
  } catch (error) {
    const { name, message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    if (name === 'TimeoutError')
      throw new Error(`TIMED OUT: ${url.host} gave no whole reply in ${seconds} s.`, {
        cause: error,
      });
    throw new Error(
      `The request to ${url.host} failed: ${cause?.message || cause?.code || message}.`,
      { cause: error },
    );
  }
}
