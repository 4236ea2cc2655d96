import type { ServerResponse } from 'node:http';
import type { Block } from './api.ts';

/** A block as it opens, followed by the deltas that fill it. */
function piecesOf(block: Block): [Block, ...object[]] {
  if (block.type === 'tool_use') {
    const partial_json = JSON.stringify(block.input);
    return [
      { ...block, input: {} },
      { type: 'input_json_delta', partial_json },
    ];
  }
  if (block.type === 'thinking') {
    return [
      { type: 'thinking', thinking: '', signature: '' },
      { type: 'thinking_delta', thinking: block.thinking },
      { type: 'signature_delta', signature: block.signature },
    ];
  }
  return [
    { type: 'text', text: '' },
    { type: 'text_delta', text: block.text },
  ];
}

export interface Answer {
  content: Block[];
  stop_reason: string;
  usage: { output_tokens: number };
}

export function streamAnswer(response: ServerResponse, answer: Answer): void {
  const events: string[] = [];
  const send = (type: string, data: object = {}) =>
    events.push(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
  send('message_start', { message: { ...answer, content: [], stop_reason: null } });
  for (const [index, block] of answer.content.entries()) {
    const [content_block, ...deltas] = piecesOf(block);
    send('content_block_start', { index, content_block });
    for (const delta of deltas) send('content_block_delta', { index, delta });
    send('content_block_stop', { index });
  }
  send('message_delta', {
    delta: { stop_reason: answer.stop_reason, stop_sequence: null },
    usage: { output_tokens: answer.usage.output_tokens },
  });
  send('message_stop');
  response.setHeader('content-type', 'text/event-stream').end(events.join(''));
}
