import { clip, countLines, NOTE_OPENING, note } from '@tf/text';
import { subjectOf, type ToolCall, type ToolResult } from '@tf/transcripts';
import { stashIdIn } from './stash.ts';

const FETCH = 'To get it back, Read ';

function outcome({ action }: ToolCall, { isError }: ToolResult): string {
  if (isError) return 'failed';
  return action.kind === 'shell' && action.command.includes('|')
    ? 'exit code hidden by a pipe'
    : 'ok';
}

/** Follows a shortened result. `how` is the call that shows all of it. */
export const footer = (summary: string, how: string): string =>
  note(`${summary}. For all of it, ${how}`);

const FOOTER = /^\[tforge: (.*)\. For all of it, .*\]$/m;

/** How a result was shortened, read from its footer. Undefined if it has none. */
export function shorteningIn(text: string): { leansBack: boolean } | undefined {
  const at = text.lastIndexOf(NOTE_OPENING);
  const summary = at < 0 ? undefined : FOOTER.exec(text.slice(Math.max(0, at - 1)))?.[1];
  return summary === undefined ? undefined : { leansBack: summary.includes('since your earlier') };
}

/** Stands in for an old result. */
export function resultNote(call: ToolCall, result: ToolResult, path: string): string {
  const { tool, action } = call;
  const text = result.text.replace(/<system-reminder>[\s\S]*/, '').trimEnd();
  const last = text.slice(text.lastIndexOf('\n') + 1).trim();
  const ending = action.kind === 'shell' ? `, ended "${clip(last, 70)}"` : '';
  const facts = `${countLines(result.text)} lines, ${outcome(call, result)}${ending}`;
  return note(`old ${tool} result removed (${facts}). ${FETCH}${path}`);
}

/**
 * Stands in for an old call together with its result. It travels as plain text outside any tool
 * result, so it quotes only the model's own input and never what a tool printed.
 */
export function callNote(call: ToolCall, result: ToolResult, path: string): string {
  const { tool, action } = call;
  const subject = action.kind === 'record' ? action.title || 'a task' : subjectOf(action);
  const facts = `${clip(subject.split('\n', 1)[0] ?? '', 160)}, ${outcome(call, result)}`;
  return note(`your ${tool} call here was removed (${facts}). ${FETCH}${path}`);
}

/** Whether some text is a note that a prune left. */
export const isNote = (text: string): boolean =>
  text.startsWith(NOTE_OPENING) && text.split('\n', 1)[0]?.includes(FETCH) === true;

/** The stash files that the notes and footers in some text point to. */
export function stashPathsIn(text: string): string[] {
  const paths = [...text.matchAll(/^\[tforge: .*it(?: back)?, Read (.+)\]$/gm)];
  return paths.flatMap(([, path]) => (path && stashIdIn(path) ? [path] : []));
}
