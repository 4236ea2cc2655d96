import type { ToolCall, ToolResult } from '@tf/transcripts';
import type { Footprint } from '../footprint.ts';
import { callNote, isNote, resultNote } from '../notes.ts';
import type { Removal } from './exchange.ts';

/** A smaller heredoc, such as a commit message, stays, and only its command's result goes. */
const MIN_HEREDOC_CHARS = 400;

/**
 * How a call would go, if it can. A call with a body goes whole: a shortened input would be an
 * example that the model could imitate.
 */
export function scopeOf(
  { action }: ToolCall,
  result: ToolResult,
  { bodies }: Footprint,
): Removal['scope'] | undefined {
  if (result.isOpaque || isNote(result.text)) return undefined;
  if (action.kind === 'record') return result.startedTask ? 'call' : undefined;
  if (action.kind === 'write' || action.kind === 'edit') return 'call';
  return bodies.join('').length >= MIN_HEREDOC_CHARS ? 'call' : 'result';
}

/** The text to stash. Inputs are laid out as plain lines, so that Read and grep work on them. */
export function stashTextOf({ scope, call, result }: Omit<Removal, 'note'>): string {
  if (scope === 'result') return result.text;
  const fields = Object.entries(call.input).map(
    ([name, value]) =>
      `--- ${name}\n${typeof value === 'string' ? value : JSON.stringify(value, null, 1)}`,
  );
  return [`${call.tool} call`, ...fields, `--- result\n${result.text}`].join('\n');
}

export function noteOf({ scope, call, result }: Omit<Removal, 'note'>, path: string): string {
  return (scope === 'result' ? resultNote : callNote)(call, result, path);
}

/** For a host where only results can go: marks the result of a call that would go whole, so that it stays. */
export function keptIfWhole<Result extends ToolResult>(
  { action }: ToolCall,
  result: Result,
): Result {
  const hasBody = 'after' in action || (action.kind === 'shell' && action.command.includes('<<'));
  return hasBody ? { ...result, isOpaque: true } : result;
}
