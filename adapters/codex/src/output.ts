import type { Replaceable } from '@tf/engine';
import { codex, type Thread, type ToolCall, type ToolResult } from '@tf/transcripts';
import { commandsShownBy } from './call-shape.ts';
import { isUnderstood } from './commands.ts';
import { isOnlyShown } from './polls.ts';

interface Printed {
  output: string;
  exit_code?: number;
}

/** What a script prints of a whole result, as with `text(await tools.exec_command(…))`. */
function printedResult(body: string): Printed | undefined {
  try {
    const value = body.startsWith('{"chunk_id"') ? JSON.parse(body) : undefined;
    return typeof value?.output === 'string' ? value : undefined;
  } catch {
    // The host cut it in the middle.
    return undefined;
  }
}

/** A command's output within the result that the model was shown. */
function outputIn({ text }: ToolResult): Replaceable {
  const { heading, body, exitCode } = codex.splitResult(text);
  const printed = printedResult(body);
  if (!printed)
    return { output: { text: body, exitCode }, replace: (shown) => `${heading}${shown}\n` };
  return {
    output: { text: printed.output, exitCode: printed.exit_code },
    replace: (shown) => heading + JSON.stringify({ ...printed, output: `${shown}\n` }),
  };
}

/** The one command of a call, if the filter would have been given its output. */
function filteredCommandOf(call: ToolCall): string | undefined {
  const [command, other] = commandsShownBy(call);
  return command !== undefined && other === undefined && isUnderstood(command)
    ? command
    : undefined;
}

const isOutput = ({ text, isOpaque }: ToolResult): boolean =>
  !isOpaque && !text.startsWith('Script failed');

export const outputOf = (call: ToolCall, result: ToolResult): Replaceable | undefined =>
  isOutput(result) && filteredCommandOf(call) ? outputIn(result) : undefined;

/** The results of commands that outlasted their call, and of the calls that waited on them. */
export function partsIn({ events }: Thread) {
  const runs = codex.awaitedCalls(events);
  const long = new Set([...runs].flatMap(([id, run]) => (id === run.id ? [] : run)));
  const calls = events.flatMap((event) => (event.type === 'request' ? event.calls : []));
  const shown = new Set(calls.filter(isOnlyShown).map(({ id }) => id));
  const parts = events.flatMap((event) => {
    if (event.type !== 'result' || !shown.has(event.callId) || !isOutput(event)) return [];
    const run = runs.get(event.callId);
    const command = run && long.has(run) ? filteredCommandOf(run) : undefined;
    return command ? [[event.callId, { command, ...outputIn(event) }] as const] : [];
  });
  return new Map(parts);
}
