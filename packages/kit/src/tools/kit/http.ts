import { redact } from '@tf/store/redact';
import { note } from '@tf/text';
import { fits } from '../../budget.ts';
import type { ToolContext } from '../../context.ts';
import { JsonError, parseJson, portable } from '../../data/json.ts';
import { select } from '../../data/select.ts';
import { selectionLines } from '../../data/views.ts';
import { flag, optionalText, optionalTexts, text } from '../../fields.ts';
import { type Reply, request } from '../../outside/request.ts';
import { timeout } from '../../running/fields.ts';
import { defineTool } from '../../tool.ts';

/** The headers that tell a caller what to do next. */
const TELLING = /^(?:location|retry-after|www-authenticate|allow|link)$/;
const STATUS_TOKENS = 150;

function jsonIn(text: string | undefined): unknown {
  try {
    return text && /^\s*[[{]/.test(text) ? parseJson(text) : undefined;
  } catch (error) {
    if (error instanceof JsonError) return undefined;
    throw error;
  }
}

function headersOf(typed: string[], body?: string): Record<string, string> {
  const headers = new Headers();
  for (const line of typed) {
    const [, name, value = ''] = /^([\w-]+) *:(.*)$/.exec(line) ?? [];
    if (!name) throw new Error('A header is written as "Name: value".');
    headers.append(name, value);
  }
  if (!headers.has('content-type') && body !== undefined)
    headers.set(
      'content-type',
      jsonIn(body) ? 'application/json' : 'application/x-www-form-urlencoded',
    );
  return Object.fromEntries(headers);
}

async function bodyLines(
  { text, type, url }: Reply,
  json: unknown,
  { budget, host }: ToolContext,
): Promise<string[]> {
  if (!text) return [];
  const whole = text.trimEnd().split(/\r?\n/);
  // The request may not be one to make twice, so without a stash its body is shown as it is.
  const stash = () => host.stash(text).catch(() => undefined);
  if (json !== undefined) {
    const lines = selectionLines({ values: [json], isSingular: true }, budget - STATUS_TOKENS);
    if (lines.length === 1) return lines;
    const fetchCall = await stash();
    return fetchCall ? [...lines, note(`for the whole body, ${fetchCall}`)] : whole;
  }
  const fetchCall = type.includes('html') && !fits(text, STATUS_TOKENS) && (await stash());
  if (!fetchCall) return whole;
  const { markdown } = (await import('../../heavy/page.ts')).markdownOf(text, url);
  return [note(`its text only. For the HTML, ${fetchCall}`), ...markdown.split(/\n+/)];
}

export const tool = defineTool({
  summary: 'Make an HTTP request, and show its status and a short body.',
  input: {
    url: text('such as :3000/health or https://example.com'),
    method: optionalText('default: GET, or POST with a body'),
    header: optionalTexts('"Name: value"'),
    body: optionalText('JSON, or a form'),
    path: optionalTexts('show only this JSONPath of the reply'),
    headers: flag("show all of the reply's headers"),
    timeout,
  },
  words: ['url'],
  async run(
    {
      url,
      body,
      method = body ? 'POST' : 'GET',
      header = [],
      path = [],
      headers: showsAll,
      timeout,
    },
    context,
  ) {
    const init = { method: method.toUpperCase(), headers: headersOf(header, body), body };
    const reply = await request(url, init, timeout);
    const { status, statusText, type, bytes } = reply;
    const hasFailed = status >= 400;
    const json = jsonIn(reply.text);
    const lacksPaths = path.length > 0 && !hasFailed && json === undefined;
    // An error's body is not the one that the paths were meant for.
    const paths = hasFailed || lacksPaths ? [] : path;
    const found = paths.flatMap((one) => {
      try {
        const lines = selectionLines(
          select(json, one),
          (context.budget - STATUS_TOKENS) / paths.length,
        );
        return lines.length === 1 ? `${one}: ${lines[0]}` : [`${one}:`, ...lines];
      } catch (error) {
        // The request has been made, and may not be one to make twice.
        return (error as Error).message;
      }
    });
    const headers = reply.headers.map(([name, value]): [string, string] => [
      name,
      name === 'set-cookie' ? value.replace(/=[^;]*/, '=[redacted]') : redact(value),
    ]);
    const kind = `${type.split(';', 1)[0] || 'no type'}, ${bytes} bytes${reply.text === undefined ? ', not text' : ''}`;
    return {
      data: {
        url: reply.url,
        status,
        headers: Object.fromEntries(headers),
        bytes,
        body: json === undefined ? reply.text : portable(json),
      },
      lines: [
        `${status} ${statusText} (${kind})${reply.isRedirected ? `, redirected to ${reply.url}` : ''}`,
        ...headers
          .filter(([name]) => showsAll || TELLING.test(name))
          .map((entry) => entry.join(': ')),
        ...(lacksPaths ? [note('the reply is not JSON, so it has no paths')] : []),
        ...(paths.length > 0 ? found : await bodyLines(reply, json, context)),
      ],
      hasFailed: hasFailed || lacksPaths,
    };
  },
});
