import { readFile } from 'node:fs/promises';
import { nameOr, type Origin } from '../charges/charge.ts';
import { isDocument } from '../charges/read-charges.ts';
import type { RequestEvent, ThreadEvent } from '../events.ts';
import { CHARS_PER_THOUGHT_TOKEN, type FileContents, readRows } from '../rows.ts';
import { chargeOf, geminiPlace } from './charges.ts';
import { toResult } from './results.ts';
import { type Message, messagesIn, type Row } from './rows.ts';
import { toToolCall } from './tools.ts';

const FROM_THE_HOST = /^\s*<(?:session_context|hook_context|state_snapshot)>/;
/** The files that a prompt names with `@` follow this part. */
const ATTACHMENTS = /^\s*--- Content from referenced files ---/;

const textsOf = ({ content }: Message): string[] =>
  (Array.isArray(content) ? content.map((part) => part?.text) : [content]).flatMap((text) =>
    typeof text === 'string' && text !== '' ? text : [],
  );

function heard(message: Message, at: number): ThreadEvent[] {
  const texts = textsOf(message);
  const attached = texts.findIndex((text) => ATTACHMENTS.test(text));
  return texts.map((text, index) => {
    const isTyped = !FROM_THE_HOST.test(text) && (attached < 0 || index < attached);
    return { type: isTyped ? 'prompt' : 'context', at, text };
  });
}

function eventsOf(messages: Iterable<Message>, origin: Origin): ThreadEvent[] {
  const events: ThreadEvent[] = [];
  let request: RequestEvent | undefined;
  for (const message of messages) {
    const at = Date.parse(message.timestamp ?? '') || (events.at(-1)?.at ?? 0);
    if (message.type === 'user') events.push(...heard(message, at));
    const charge = chargeOf(message, origin);
    if (charge) {
      const { id, usage } = charge;
      const thinkingChars = charge.reasoning * CHARS_PER_THOUGHT_TOKEN;
      const reply = { thinkingChars, text: textsOf(message).join(''), calls: [] };
      request = { type: 'request', at, id, model: charge.origin.model, usage, ...reply };
      events.push(request);
    }
    // Some clients log a reply's calls in a message of their own, which has no tokens.
    for (const call of request && Array.isArray(message.toolCalls) ? message.toolCalls : []) {
      const callId = nameOr(call?.id, '');
      if (!callId) continue;
      request?.calls.push(toToolCall(callId, nameOr(call.name, ''), call.args ?? {}));
      if (call.result) events.push({ type: 'result', at, callId, ...toResult(call) });
    }
  }
  return events;
}

export async function readGeminiFile(file: string): Promise<FileContents> {
  const { cwd, origin } = geminiPlace(file);
  // A message is written again as each of its calls goes on.
  const messages = new Map<string | undefined, Message>();
  const add = (row: Row) => {
    if (!origin.subagentId) origin.sessionId = nameOr(row.sessionId, origin.sessionId);
    for (const message of messagesIn(row))
      messages.set(message.id, { ...messages.get(message.id), ...message });
  };
  if (isDocument(file)) add(JSON.parse((await readFile(file, 'utf8')).trim()));
  const skippedLines = isDocument(file) ? 0 : await readRows(file, add);
  const events = eventsOf(messages.values(), origin);
  const { agent, sessionId, project, subagentId: agentId } = origin;
  const thread = { agent, sessionId, project, cwd, agentId, isHeadless: false, events };
  const hasRequests = events.some((event) => event.type === 'request');
  return { threads: hasRequests ? [thread] : [], skippedLines, isKnown: true };
}
