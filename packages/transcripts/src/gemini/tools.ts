import type { Action, ToolCall } from '../events.ts';
import { edit, type Input, lookup, read, shell, write } from '../tool-input.ts';

const search = (input: Input): Action =>
  lookup(input.pattern, input.dir_path, input.query, input.prompt);

const ACTIONS = new Map<string, (input: Input) => Action>(
  Object.entries({
    run_shell_command: (input: Input) => shell(input.command, input.is_background),
    read_file: (input: Input) => ({
      ...read(input.file_path, { first: input.start_line, last: input.end_line }),
      isUnnumbered: true,
    }),
    write_file: (input: Input) => write(input.file_path, input.content),
    replace: (input: Input) => edit(input.file_path, input.old_string, input.new_string),
    glob: search,
    grep_search: search,
    search_file_content: search,
    list_directory: search,
    read_many_files: search,
    google_web_search: search,
    web_fetch: search,
  }),
);

export function toToolCall(id: string, tool: string, input: Input): ToolCall {
  const describe = tool.startsWith('mcp_') ? search : ACTIONS.get(tool);
  return { id, tool, input, action: describe?.(input) ?? { kind: 'record' } };
}
