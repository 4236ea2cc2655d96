import type { Action, ToolCall } from '../events.ts';
import { type Input, lookup, read, shell, text, write } from '../tool-input.ts';

const search = (input: Input): Action => lookup(input.pattern, input.path, input.url, input.query);

const edit = (path: unknown, edits: (Input | null)[]): Action => ({
  kind: 'edit',
  path: text(path),
  before: edits.map((one) => text(one?.old_string)).join('\n'),
  after: edits.map((one) => text(one?.new_string ?? one?.new_source)).join('\n'),
});

const ACTIONS = new Map<string, (input: Input) => Action>(
  Object.entries({
    Read: (input: Input) => read(input.file_path, { first: input.offset, count: input.limit }),
    Write: (input: Input) => write(input.file_path, input.content),
    Edit: (input: Input) => edit(input.file_path, [input]),
    MultiEdit: (input: Input) =>
      edit(input.file_path, Array.isArray(input.edits) ? input.edits : []),
    NotebookEdit: (input: Input) => edit(input.notebook_path, [input]),
    Agent: (input: Input): Action => ({ kind: 'record', title: text(input.description) }),
    Bash: (input: Input) => shell(input.command, input.run_in_background || input.timeout),
    BashOutput: search,
    Glob: search,
    Grep: search,
    LS: search,
    WebFetch: search,
    WebSearch: search,
  }),
);

export function toToolCall(id: string, tool: string, input: Input): ToolCall {
  const describe = tool.startsWith('mcp__') ? search : ACTIONS.get(tool);
  return { id, tool, input, action: describe?.(input) ?? { kind: 'record' } };
}
