import type { ThreadEvent, ToolCall } from '../events.ts';

const HANDLE = /(session|cell)[ _]id\W{1,5}(\d+)/i;

function handleIn(text: string): string | undefined {
  const [, kind, id] = HANDLE.exec(text) ?? [];
  return kind && `${kind.toLowerCase()} ${id}`;
}

/** A long command's output comes back through later calls that wait on it. This maps each to it. */
export function awaitedCalls(events: readonly ThreadEvent[]): Map<string, ToolCall> {
  const commands = new Map<string, ToolCall>();
  const running = new Map<string | undefined, ToolCall>();
  for (const event of events) {
    for (const call of event.type === 'request' ? event.calls : []) {
      const { kind } = call.action;
      const awaited = kind === 'lookup' && running.get(handleIn(JSON.stringify(call.input)));
      if (awaited || kind === 'shell') commands.set(call.id, awaited || call);
    }
    const command = event.type === 'result' && commands.get(event.callId);
    const handle = command && handleIn(event.text);
    if (handle) running.set(handle, command);
  }
  return commands;
}
