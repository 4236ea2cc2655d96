/** One turn of a made-up session. */
export interface Exchange {
  ask: string;
  calls?: { tool: string; input: object; result?: string; isError?: boolean }[];
  reply: string;
}

export interface Recording {
  cwd: string;
  /** When it began. Each row comes a millisecond after the last. */
  at?: number;
  contextTokens?: number;
}

/** A Claude Code transcript of some turns, for inputs too large or too old to record. */
export function transcript(turns: readonly Exchange[], recording: Recording): string {
  const { cwd, contextTokens = 5000 } = recording;
  let { at = Date.now() } = recording;
  const row = (type: string, message: object) => {
    const timestamp = new Date(at++).toISOString();
    return `${JSON.stringify({ parentUuid: null, cwd, type, message, uuid: `u${at}`, timestamp })}\n`;
  };
  const said = (block: object) => {
    const usage = { input_tokens: 3, cache_creation_input_tokens: contextTokens, output_tokens: 9 };
    return row('assistant', { id: `m${at}`, model: 'claude-opus-5-6', content: [block], usage });
  };
  const rows = turns.flatMap(({ ask, calls = [], reply }) => [
    row('user', { content: ask }),
    ...calls.map(({ tool, input, result = '', isError }) => {
      const id = `c${at}`;
      const answer = { type: 'tool_result', tool_use_id: id, content: result, is_error: isError };
      return said({ type: 'tool_use', id, name: tool, input }) + row('user', { content: [answer] });
    }),
    said({ type: 'text', text: reply }),
  ]);
  return rows.join('');
}
