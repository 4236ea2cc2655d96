import type { Block } from '../api.ts';
import { validate } from '../validate.ts';
import { type Dialect, sendEvents, sendJson } from './dialect.ts';

const ERROR_TYPES: Record<number, string> = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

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

function blockEvents(block: Block, index: number) {
  const [content_block, ...deltas] = piecesOf(block);
  return [
    { type: 'content_block_start', index, content_block },
    ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
    { type: 'content_block_stop', index },
  ];
}

/** Anthropic's Messages API, which Claude Code speaks. */
export const messages: Dialect = {
  name: 'messages',
  path: /^\/v1\/messages/,
  read: (raw) => JSON.parse(raw),
  faultOf: (body) => validate(body.messages),
  errorBody: ({ status, message, error }) => ({
    type: 'error',
    error: { type: ERROR_TYPES[status] ?? 'api_error', message, ...error },
  }),
  write(response, { n, request, content, usage }) {
    const stop_reason = content.some(({ type }) => type === 'tool_use') ? 'tool_use' : 'end_turn';
    const { model } = request;
    const message = { id: `msg_${n}`, type: 'message', role: 'assistant', model, usage };
    response.setHeader('request-id', `req_${n}`);
    if (!request.stream) return sendJson(response, 200, { ...message, content, stop_reason });
    sendEvents(response, [
      { type: 'message_start', message: { ...message, content: [], stop_reason: null } },
      ...content.flatMap(blockEvents),
      {
        type: 'message_delta',
        delta: { stop_reason, stop_sequence: null },
        usage: { output_tokens: usage.output_tokens },
      },
      { type: 'message_stop' },
    ]);
  },
};
