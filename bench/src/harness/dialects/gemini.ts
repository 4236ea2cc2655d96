import type { Block } from '../api.ts';
import { unansweredCall } from '../validate.ts';
import { type Dialect, promptTokens, sendEvents, sendJson } from './dialect.ts';

interface Part {
  text?: string;
  thought?: boolean;
  functionCall?: { id?: string; name?: string; args?: Record<string, unknown> };
  functionResponse?: { id?: string; response: { output?: string; error?: string } };
}

interface Request {
  contents: { role: string; parts: Part[] }[];
  systemInstruction?: { parts: Part[] };
  tools?: { functionDeclarations?: { name: string }[] }[];
}

function toBlock({ text, thought, functionCall: call, functionResponse: result }: Part): Block {
  if (call) return { type: 'tool_use', id: call.id, name: call.name, input: call.args };
  if (!result) return thought ? { type: 'thinking', thinking: text } : { type: 'text', text };
  const { output, error } = result.response;
  const is_error = error !== undefined;
  return { type: 'tool_result', tool_use_id: result.id, content: error ?? output, is_error };
}

function toPart({ type, text, thinking, name, input }: Block): Part {
  if (type === 'tool_use') return { functionCall: { name, args: input } };
  return type === 'thinking' ? { text: thinking, thought: true } : { text };
}

/** Google's generateContent API, which the Gemini CLI speaks. */
export const gemini: Dialect = {
  name: 'gemini',
  path: /^\/v1(?:beta)?\/models\/[^:]+:/,
  read(raw, url) {
    const { contents, systemInstruction, tools }: Request = JSON.parse(raw);
    const [, model = '', method] = /models\/([^:]+):(\w+)/.exec(url) ?? [];
    return {
      model,
      stream: method === 'streamGenerateContent',
      system: systemInstruction?.parts.map(toBlock),
      tools: tools?.flatMap((group) => group.functionDeclarations ?? []),
      messages: contents.map(({ role, parts }) => ({
        role: role === 'model' ? 'assistant' : 'user',
        content: parts.map(toBlock),
      })),
    };
  },
  faultOf: (body) => unansweredCall(body.messages),
  errorBody: ({ status, message, error }) => ({ error: { code: status, message, ...error } }),
  write(response, { request, content, usage }) {
    const chunk = {
      candidates: [
        { content: { role: 'model', parts: content.map(toPart) }, finishReason: 'STOP' },
      ],
      usageMetadata: {
        promptTokenCount: promptTokens(usage),
        cachedContentTokenCount: usage.cache_read_input_tokens,
        candidatesTokenCount: usage.output_tokens,
        totalTokenCount: promptTokens(usage) + usage.output_tokens,
      },
    };
    if (request.stream) sendEvents(response, [chunk]);
    else sendJson(response, 200, chunk);
  },
};
