/** The parts of the Messages API that the scripted model speaks. */
export interface Block {
  type: string;
  text?: string;
  thinking?: string;
  signature?: string;
  id?: string;
  name?: string;
  input?: Record<string, unknown>;
  tool_use_id?: string;
  content?: string | Block[];
  is_error?: boolean;
}

export interface Message {
  role: 'user' | 'assistant' | 'system';
  content: string | Block[];
}

export interface RequestBody {
  model: string;
  stream?: boolean;
  system?: Block[];
  tools?: { name: string; description?: string; defer_loading?: boolean }[];
  messages: Message[];
}

export const blocksOf = (content: string | Block[] = []): Block[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : content;

/** All the text in some content, tool results included. */
export const textOf = (content?: string | Block[]): string =>
  blocksOf(content)
    .map((block) => block.text ?? textOf(block.content))
    .join('\n');

/** A request's blocks of one type, in order. */
export const blocksIn = (body: RequestBody, type: string): Block[] =>
  body.messages.flatMap((message) => blocksOf(message.content)).filter((b) => b.type === type);
