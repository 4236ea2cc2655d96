import type { Action, ToolCall } from '../events.ts';
import { type Input, lookup, patch, shell, text } from '../tool-input.ts';
import type { Payload } from './rows.ts';
import { nestedCalls } from './script.ts';

/** A script counts as its patches, or else as its commands, a line each. */
function script({ input }: Input): Action {
  const calls = nestedCalls(text(input));
  const textsOf = (tool: string) => calls.flatMap((one) => (one.tool === tool && one.text) || []);
  const [patches, commands] = [textsOf('apply_patch'), textsOf('exec_command')];
  if (patches.length > 0) return patch(patches.join('\n'));
  if (commands.length > 0) return shell(commands.join('\n'), true);
  return calls.some(({ tool }) => tool === 'write_stdin') ? lookup() : { kind: 'record' };
}

/** The oldest clients give a command as its words, such as `bash -lc SCRIPT`. */
const commandLine = (words: unknown): unknown =>
  Array.isArray(words) ? (/^-l?c$/.test(words[1]) ? words[2] : words.join(' ')) : words;

// Every command is bounded, since the host hands back control after a few seconds.
const ACTIONS = new Map<string, (input: Input) => Action>(
  Object.entries({
    exec: script,
    exec_command: ({ cmd }: Input) => shell(cmd, true),
    shell_command: ({ command }: Input) => shell(command, true),
    shell: ({ command }: Input) => shell(commandLine(command), true),
    // The name that hooks are given.
    Bash: ({ command }: Input) => shell(command, true),
    apply_patch: ({ input, command }: Input) => patch(text(input ?? command)),
    write_stdin: () => lookup(),
    wait: () => lookup(),
  }),
);

export function toToolCall(id: string, tool: string, input: Input): ToolCall {
  const action = tool.startsWith('mcp__') ? lookup(input.query) : ACTIONS.get(tool)?.(input);
  return { id, tool, input, action: action ?? { kind: 'record' } };
}

function inputOf({ arguments: json, input }: Payload): Input {
  try {
    return typeof json === 'string' ? { ...JSON.parse(json) } : { input };
  } catch {
    // A model can write arguments that are not JSON. The host answers them with an error.
    return { input: json };
  }
}

export function callIn(item: Payload): ToolCall {
  const tool = [item.namespace, item.name ?? item.type].filter(Boolean).join('__');
  return toToolCall(item.call_id ?? '', tool, inputOf(item));
}
