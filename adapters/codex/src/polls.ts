import { statSync } from 'node:fs';
import { codex, type ToolCall } from '@tf/transcripts';
import { onlyPrints, yieldMsOf } from './call-shape.ts';

const LOOK_EVERY_MS = 250;
/** A part takes a moment to shorten. */
const LEAD_MS = 1000;
/** The host lets a poll wait at least this long, whatever it asks for. */
const MIN_POLL_MS = 5000;

export const dueAt = (calledAt: number, yieldMs: number): number =>
  calledAt + Math.max(yieldMs - LEAD_MS, yieldMs / 2);

const isPoll = ({ tool, input }: ToolCall): boolean =>
  tool === 'write_stdin' || (tool === 'exec' && String(input.input).includes('tools.write_stdin('));

/** Whether the model alone reads what a later call brings of a running command's output. */
export const isOnlyShown = ({ tool, input }: ToolCall): boolean =>
  tool !== 'exec' || onlyPrints(String(input.input));

/**
 * The model sees a long run only when a call of its own returns. This follows those calls in the
 * transcript, and says when one is about to, so that each gets one part and misses nothing.
 */
export function watchPolls(transcript: string, onDue: (isOnlyShown: boolean) => void): void {
  const started = Date.now();
  const seen = new Set<string>();
  let size = 0;
  function look(): void {
    const now = statSync(transcript, { throwIfNoEntry: false })?.size ?? size;
    const calls = now === size ? [] : codex.callsSince(transcript, started);
    size = now;
    for (const { call, at } of calls.filter((one) => isPoll(one.call) && !seen.has(one.call.id))) {
      seen.add(call.id);
      const wait = dueAt(at, Math.max(yieldMsOf(call) ?? 0, MIN_POLL_MS)) - Date.now();
      // The command may end before the call is due, so one that wants every byte is told of at once.
      if (!isOnlyShown(call)) onDue(false);
      setTimeout(onDue, wait, isOnlyShown(call));
    }
  }
  setInterval(() => {
    try {
      look();
    } catch {
      // The command must outlive this. With the calls unseen, any could be waiting for every byte.
      onDue(false);
    }
  }, LOOK_EVERY_MS);
}
