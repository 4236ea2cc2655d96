import { type Block, blocksOf, type Message } from './api.ts';

interface Turn {
  role: Message['role'];
  blocks: Block[];
}

/** The API reads adjacent messages of one role as one turn. */
function toTurns(messages: Message[]): Turn[] {
  const turns: Turn[] = [];
  for (const { role, content } of messages) {
    const last = turns.at(-1);
    if (last?.role === role) last.blocks.push(...blocksOf(content));
    else turns.push({ role, blocks: [...blocksOf(content)] });
  }
  return turns;
}

const idsOf = (turn: Turn | undefined, type: string): string[] =>
  (turn?.blocks ?? []).filter((b) => b.type === type).map((b) => b.id ?? b.tool_use_id ?? '');

function faultOf(turn: Turn, before: Turn | undefined): string | undefined {
  const results = idsOf(turn, 'tool_result');
  if (String(idsOf(before, 'tool_use').sort()) !== String(results.toSorted())) {
    return 'each tool_use needs one tool_result in the next message, and no other';
  }
  if (turn.blocks.slice(0, results.length).some((block) => block.type !== 'tool_result')) {
    return 'tool_result blocks must come first';
  }
  if (turn.blocks.some((block) => block.type === 'text' && !block.text?.trim())) {
    return 'text blocks must not be empty';
  }
  if (turn.blocks.at(-1)?.type === 'thinking') return 'a message cannot end with thinking';
  if (turn.role === 'system' && before?.role !== 'user') return 'system must follow a user message';
  // The client papers over an unanswered call with this text, which hides the fault from the API.
  if (JSON.stringify(turn.blocks).includes('[Tool result missing')) return 'a result was lost';
  return undefined;
}

/** Why the API would refuse this conversation, if it would. */
export function validate(messages: Message[]): string | undefined {
  if (messages[0]?.role !== 'user') return 'the first message must be from the user';
  if (messages.at(-1)?.role === 'assistant') return 'the last message must not be the assistant';
  // A system message may carry only a setting.
  if (messages.some(({ role, content }) => role !== 'system' && !content.length))
    return 'a message is empty';
  const turns = toTurns(messages);
  const calls = turns.flatMap((turn) => idsOf(turn, 'tool_use'));
  if (new Set(calls).size !== calls.length) return 'tool_use ids must be unique';
  for (const [index, turn] of turns.entries()) {
    const fault = faultOf(turn, turns[index - 1]);
    if (fault) return `messages.${index}: ${fault}`;
  }
  return undefined;
}

/** The one rule that every vendor's API shares. */
export function unansweredCall(messages: Message[]): string | undefined {
  const turns = toTurns(messages);
  const results = new Set(turns.flatMap((turn) => idsOf(turn, 'tool_result')));
  const open = turns.flatMap((turn) => idsOf(turn, 'tool_use')).find((id) => !results.has(id));
  return open === undefined ? undefined : `the call ${open} has no result`;
}
