import type { Block, Message, RequestBody } from '../api.ts';
import { unansweredCall } from '../validate.ts';
import { type Dialect, promptTokens, sendEvents } from './dialect.ts';

type Text = string | { text?: string }[];

interface Tool {
  type: string;
  name?: string;
  tools?: Tool[];
}

interface Item {
  type?: string;
  role?: string;
  content?: Text;
  tools?: Tool[];
  call_id?: string;
  name?: string;
  arguments?: string;
  input?: string;
  output?: Text;
}

interface Request {
  model: string;
  instructions?: string;
  tools?: Tool[];
  input: Item[];
}

const textBlocks = (text: Text = []): Block[] =>
  (typeof text === 'string' ? [{ text }] : text).map((part) => ({ type: 'text', text: part.text }));

const flatten = (tools: Tool[] = []): NonNullable<RequestBody['tools']> =>
  tools.flatMap((tool) => (tool.tools ? flatten(tool.tools) : { name: tool.type, ...tool }));

function toMessage(item: Item): Message | [] {
  const { type = 'message', role, call_id: id, name } = item;
  if (type === 'message') {
    return {
      role: role === 'user' || role === 'assistant' ? role : 'system',
      content: textBlocks(item.content),
    };
  }
  if (type.endsWith('_call')) {
    const input = item.arguments ? JSON.parse(item.arguments) : { input: item.input };
    return { role: 'assistant', content: [{ type: 'tool_use', id, name, input }] };
  }
  if (!type.endsWith('_output')) return [];
  return {
    role: 'user',
    content: [{ type: 'tool_result', tool_use_id: id, content: textBlocks(item.output) }],
  };
}

/** A tool in a namespace is named `namespace.tool`. A freeform one takes its text as `input`. */
function toItem({ type, id, text, thinking, name = '', input }: Block, { tools }: RequestBody) {
  if (type === 'text') {
    return { type: 'message', role: 'assistant', content: [{ type: 'output_text', text }] };
  }
  if (type === 'thinking') {
    return { type: 'reasoning', summary: [{ type: 'summary_text', text: thinking }] };
  }
  const [tool, namespace] = name.split('.').reverse();
  const named = { call_id: id, name: tool, namespace };
  return tools?.some((one) => one.name === tool && 'format' in one)
    ? { type: 'custom_tool_call', ...named, input: input?.input }
    : { type: 'function_call', ...named, arguments: JSON.stringify(input) };
}

/** OpenAI's Responses API, which Codex speaks. */
export const responses: Dialect = {
  name: 'responses',
  path: /^\/v1\/responses/,
  read(raw) {
    const { model, instructions, tools, input }: Request = JSON.parse(raw);
    const messages = input.flatMap(toMessage);
    // The newer models get their instructions and tools as the first items of the input.
    const opening = messages.splice(
      0,
      messages.findIndex(({ role }) => role !== 'system'),
    );
    return {
      model,
      system: [
        ...textBlocks(instructions),
        ...opening.flatMap(({ content }) => textBlocks(content)),
      ],
      tools: [...flatten(tools), ...input.flatMap((item) => flatten(item.tools))],
      messages,
    };
  },
  faultOf: (body) => unansweredCall(body.messages),
  errorBody: ({ message, error }) => ({ error: { code: null, message, ...error } }),
  write(response, { n, request, content, usage }) {
    const id = `resp_${n}`;
    const counted = {
      input_tokens: promptTokens(usage),
      input_tokens_details: { cached_tokens: usage.cache_read_input_tokens },
      output_tokens: usage.output_tokens,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: promptTokens(usage) + usage.output_tokens,
    };
    sendEvents(response, [
      { type: 'response.created', response: { id } },
      ...content.map((block) => ({
        type: 'response.output_item.done',
        item: toItem(block, request),
      })),
      { type: 'response.completed', response: { id, usage: counted } },
    ]);
  },
};
