export interface Part {
  text?: string;
  functionResponse?: { response?: { output?: unknown; error?: unknown } };
}

export interface Call {
  id?: string;
  name?: string;
  args?: Record<string, unknown>;
  status?: string;
  result?: Part[] | null;
}

export interface Message {
  id?: string;
  type?: string;
  timestamp?: string;
  content?: string | Part[];
  model?: string;
  /** Input includes what was cached. Thoughts are apart from output, and billed as it. */
  tokens?: { input?: number; output?: number; cached?: number; thoughts?: number; tool?: number };
  toolCalls?: Call[];
}

/** A line of a Gemini session: its header, a message or an update. Or a whole older session. */
export interface Row extends Message {
  sessionId?: string;
  kind?: string;
  messages?: Message[];
  $set?: { messages?: Message[] };
}

export function messagesIn(row: Row): Message[] {
  const messages = row.messages ?? row.$set?.messages;
  return (Array.isArray(messages) ? messages : [row]).filter((message) => message?.id);
}
