import type { Action, ToolCall } from '../events.ts';

type Input = Record<string, unknown>;

const text = (value: unknown): string => (typeof value === 'string' ? value : '');

function read({ file_path, offset, limit }: Input): Action {
  const from = Math.max(1, Number(offset) || 1);
  const to = from + (Number(limit) || Number.POSITIVE_INFINITY) - 1;
  const isWhole = from === 1 && !Number.isFinite(to);
  return { kind: 'read', path: text(file_path), ...(!isWhole && { lines: { from, to } }) };
}

const shell = ({ command, run_in_background, timeout }: Input): Action => ({
  kind: 'shell',
  command: text(command),
  ...(Boolean(run_in_background || timeout) && { isBounded: true }),
});

const lookup = (input: Input): Action => ({
  kind: 'lookup',
  subject: [input.pattern, input.path, input.url, input.query].map(text).join(' ').trim(),
});

const edit = (path: unknown, edits: (Input | null)[]): Action => ({
  kind: 'edit',
  path: text(path),
  before: edits.map((one) => text(one?.old_string)).join('\n'),
  after: edits.map((one) => text(one?.new_string ?? one?.new_source)).join('\n'),
});

const ACTIONS = new Map<string, (input: Input) => Action>(
  Object.entries({
    Read: read,
    Write: (input: Input): Action => ({
      kind: 'write',
      path: text(input.file_path),
      after: text(input.content),
    }),
    Edit: (input: Input) => edit(input.file_path, [input]),
    MultiEdit: (input: Input) =>
      edit(input.file_path, Array.isArray(input.edits) ? input.edits : []),
    NotebookEdit: (input: Input) => edit(input.notebook_path, [input]),
    Agent: (input: Input): Action => ({ kind: 'record', title: text(input.description) }),
    Bash: shell,
    BashOutput: lookup,
    Glob: lookup,
    Grep: lookup,
    LS: lookup,
    WebFetch: lookup,
    WebSearch: lookup,
  }),
);

export function toToolCall(id: string, tool: string, input: Input): ToolCall {
  const describe = tool.startsWith('mcp__') ? lookup : ACTIONS.get(tool);
  return { id, tool, input, action: describe?.(input) ?? { kind: 'record' } };
}
