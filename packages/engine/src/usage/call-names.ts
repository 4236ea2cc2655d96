import { type Segment, segmentsOf } from '@tf/shell';
import { codex, mcpServerOf, type ToolCall } from '@tf/transcripts';

const words = (list: string) => new Set(list.split(' '));

const FRAMING = words(
  'cd echo printf true export sleep set source . pwd [ [[ test mkdir exit return break continue',
);
const HAVE_SUBCOMMANDS = words(
  'git gh npm pnpm yarn bun deno uv pip poetry cargo go dotnet mix mise docker kubectl helm aws ' +
    'gcloud az terraform make just gradle gradlew mvn bundle rake rails composer swift tforge',
);

export const segmentsIn = ({ action }: ToolCall): readonly Segment[] =>
  (action.kind === 'shell' && segmentsOf(action.command)) || [];

/** The segments that produce a command's output, without those that frame or filter it. */
export const sourcesIn = (call: ToolCall): Segment[] =>
  segmentsIn(call).filter(({ program, readsPipe }) => !readsPipe && !FRAMING.has(program));

/** A program and its subcommand. Other arguments may be secrets, so none is kept. */
function nameOf({ program, args }: Segment): string {
  if (!/^[\w.+-]{1,40}$/.test(program)) return 'shell script';
  const isWord = (text = '') => /^[a-z][a-z:_-]{0,23}$/.test(text);
  if (!HAVE_SUBCOMMANDS.has(program) || !isWord(args[0])) return program;
  const isNested = (args[0] === 'run' || program === 'gh') && isWord(args[1]);
  return [program, ...args.slice(0, isNested ? 2 : 1)].join(' ');
}

/** A command line by what it runs. Output does not say which of several commands wrote it. */
export function commandName(call: ToolCall): string {
  const sources = sourcesIn(call);
  const [first = 'shell script', ...others] = new Set(
    (sources[0] ? sources : segmentsIn(call)).map(nameOf),
  );
  return others.length > 0 ? `${first}, and others` : first;
}

export type SourceKind = 'reads' | 'commands' | 'mcp' | 'other';

/** The MCP tool that a call uses, itself or from a Codex script. */
export function mcpToolOf({ tool, input }: ToolCall): { server: string; name: string } | undefined {
  const nested = tool === 'exec' ? codex.nestedCalls(String(input.input)) : [];
  for (const name of [tool, ...nested.map((call) => call.tool)]) {
    const server = mcpServerOf(name);
    if (server)
      return {
        server,
        name: name.slice(name.indexOf(server, 4) + server.length).replace(/^_+/, ''),
      };
  }
  return undefined;
}

/** Whose output a result is: a tool's, a command's or an MCP server's. */
export function sourceOf(call: ToolCall): { kind: SourceKind; name: string } {
  const server = mcpToolOf(call)?.server;
  if (server) return { kind: 'mcp', name: server };
  if (call.action.kind === 'shell') return { kind: 'commands', name: commandName(call) };
  return { kind: call.action.kind === 'read' ? 'reads' : 'other', name: call.tool };
}
