import { type Exchange, isNote } from '@tf/engine';
import { claudeCode, type Reply } from '@tf/transcripts';
import type { ApiMessage } from '../protocol.ts';

const REBUILDABLE = new Set(['thinking', 'text', 'tool_use']);

function toExchange({ content }: ApiMessage): Exchange {
  const reply: Reply = { thinkingChars: 0, text: '', calls: [] };
  claudeCode.addToReply(reply, content);
  // A block of another kind shows as a blank row, as thinking does, so its reply is left alone.
  const isPlain = content.every(({ type }) => REBUILDABLE.has(type));
  return {
    thinkingChars: isPlain ? reply.thinkingChars : 0,
    otherChars: reply.text.length,
    calls: reply.calls.map((call) => ({ call })),
    isAnchored: !isPlain,
    completedTasks: [],
  };
}

function addAnswer(exchange: Exchange, block: claudeCode.Block): void {
  const answered = exchange.calls.find(({ call }) => call.id === block.tool_use_id);
  if (answered) {
    answered.result = claudeCode.toResult(block);
    // The API view folds a rider into the batch's last result, whichever row it hangs on.
    exchange.isAnchored ||= claudeCode.hasLastingReminder(answered.result.text);
    return;
  }
  const { text } = block;
  exchange.otherChars += text?.length ?? 0;
  exchange.completedTasks?.push(...claudeCode.completedTasks(text ?? ''));
  exchange.isAnchored ||= text === undefined || !(claudeCode.isFleeting(text) || isNote(text));
}

/**
 * Reads the conversation as the API would get it. Only that view shows what rides on a tool
 * result: a queued message, a skill's body, nested instructions, a hook's context.
 */
export function toExchanges(messages: readonly ApiMessage[]): Exchange[] {
  const exchanges: Exchange[] = [];
  for (const message of messages) {
    const last = exchanges.at(-1);
    if (message.role === 'assistant') exchanges.push(toExchange(message));
    else if (last) for (const block of message.content) addAnswer(last, block);
  }
  return exchanges;
}

/** Every text in the conversation that could hold one of tforge's notes. */
export const textsOf = (messages: readonly ApiMessage[]): string[] =>
  messages
    .filter(({ role }) => role !== 'assistant')
    .flatMap(({ content }) =>
      content.map((block) => block.text ?? claudeCode.textOf(block.content)),
    );
