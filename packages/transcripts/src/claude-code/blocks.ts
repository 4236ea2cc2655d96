import { count } from '../charges/charge.ts';
import type { Reply, ToolResult, Usage } from '../events.ts';
import { resumedTask, startedTask } from './tasks.ts';
import { toToolCall } from './tools.ts';

/** A Messages API content block, as Claude Code logs it and hands it to plugins. */
export interface Block {
  type: string;
  text?: string;
  thinking?: string;
  signature?: string;
  id?: string;
  name?: string;
  input?: Record<string, unknown>;
  tool_use_id?: string;
  content?: Content;
  is_error?: boolean;
}

export type Content = string | Block[];

interface WritesByLifetime {
  ephemeral_1h_input_tokens?: number;
}

/** Transcripts nest the split of cache writes; plugins get it flat. */
export interface ApiUsage extends WritesByLifetime {
  input_tokens?: number;
  output_tokens?: number;
  cache_read_input_tokens?: number;
  cache_creation_input_tokens?: number;
  cache_creation?: WritesByLifetime;
  output_tokens_details?: { thinking_tokens?: number };
  server_tool_use?: { web_search_requests?: number };
  speed?: string;
  inference_geo?: string;
  iterations?: (ApiUsage & { type?: string; model?: string })[];
}

/** Hidden thinking survives only as its signature, which is about 1.5 times as long as the text. */
const CHARS_PER_SIGNATURE_CHAR = 0.65;

/** Reminders that the host repeats by itself, so losing one loses nothing. */
const FLEETING = [
  /^<total_tokens>/,
  /^The (task tools haven't|TodoWrite tool hasn't) been used recently/,
  /^The user hasn't heard from you in a while/,
  /^(Plan|Auto) mode still active/,
  /^[\w -]{1,40} output style is active/,
  /^The following deferred tools are now available/,
  /^Available agent types for the Agent tool/,
  /^Whenever you read a file, you should consider/,
];
const REMINDER = '<system-reminder>';

/** The openings of results that carry the user's refusal, and often their reason. */
const USER_SPOKE = /^(The user doesn't want to |\[Request interrupted by user)|the user said:/;

export const blocksOf = (content: Content = []): Block[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : content;

export const textOf = (content?: Content): string =>
  blocksOf(content)
    .flatMap((block) => block.text ?? [])
    .join('\n');

/** Whether some text holds a reminder that the host would not repeat by itself. */
export const hasLastingReminder = (text: string): boolean =>
  text
    .split(REMINDER)
    .slice(1)
    .some((body) => !FLEETING.some((opening) => opening.test(body.trimStart())));

export const isFleeting = (text: string): boolean =>
  text.trim() === '' || (text.trimStart().startsWith(REMINDER) && !hasLastingReminder(text));

export function toUsage(usage: ApiUsage): Usage {
  const written = count(usage.cache_creation_input_tokens);
  const forAnHour = count((usage.cache_creation ?? usage).ephemeral_1h_input_tokens);
  return {
    input: count(usage.input_tokens),
    cacheRead: count(usage.cache_read_input_tokens),
    cacheWrite5m: Math.max(0, written - forAnHour),
    cacheWrite1h: forAnHour,
    output: count(usage.output_tokens),
  };
}

export function toResult(block: Block): ToolResult {
  const text = textOf(block.content);
  const isError = block.is_error === true;
  const hasMedia = blocksOf(block.content).some(({ type }) => type !== 'text');
  // The host folds reminders into the result before them, a queued user message included.
  const isOpaque = hasMedia || hasLastingReminder(text) || (isError && USER_SPOKE.test(text));
  const [started, resumed] = [startedTask(text), resumedTask(text)];
  return {
    text,
    isError,
    isOpaque,
    ...(started && { startedTask: started }),
    ...(resumed && { resumedTask: resumed }),
  };
}

export function addToReply(reply: Reply, content: Content): void {
  for (const block of blocksOf(content)) {
    if (block.type === 'thinking') {
      const hidden = Math.round((block.signature?.length ?? 0) * CHARS_PER_SIGNATURE_CHAR);
      reply.thinkingChars += Math.max(block.thinking?.length ?? 0, hidden);
    } else if (block.type === 'text') {
      reply.text += block.text ?? '';
    } else if (block.id && block.name && block.type === 'tool_use') {
      if (reply.calls.some(({ id }) => id === block.id)) continue;
      reply.calls.push(toToolCall(block.id, block.name, block.input ?? {}));
    }
  }
}
