import { resolve } from 'node:path';
import type { Replaceable, SessionContext } from '@tf/engine';
import { gemini, type ToolCall } from '@tf/transcripts';
import { fitsOneRead as canShow } from './tail-call.ts';

/** The host cuts a command's output to this size. */
const SHOWN_CHARS = 40_000;
const WRAPPED = /^(<untrusted_context[^>\n]*>\n)([\s\S]*)(\n<\/untrusted_context>)$/;

/** A tool's output, inside the host's wrapper and its lines on how a command ended. */
export function outputOf({ action }: ToolCall, whole: string): Replaceable | undefined {
  if (action.kind === 'shell') {
    const { opening, body: text, closing, exitCode } = gemini.splitShellResult(whole) ?? {};
    if (text === undefined) return undefined;
    const output = {
      text,
      exitCode,
      canShow,
      ...(text.length > SHOWN_CHARS && { shownChars: SHOWN_CHARS }),
    };
    return { output, replace: (shown) => `${opening}${shown}${closing}` };
  }
  const [, opening = '', text = whole, closing = ''] = WRAPPED.exec(whole) ?? [];
  return { output: { text, exitCode: 0, canShow }, replace: (shown) => opening + shown + closing };
}

export const isReplaceable = ({ tool, action }: ToolCall): boolean =>
  action.kind === 'shell' || action.kind === 'read' || tool.startsWith('mcp_');

const PAGED = 'IMPORTANT: The file content has been truncated.';

/** A whole read of which the host shows only the first page. The engine is given the file. */
export function firstPageOf(
  { cwd, readFile }: SessionContext,
  { action }: ToolCall,
  page: string,
): Replaceable | undefined {
  const isPaged = action.kind === 'read' && !action.lines && page.trimStart().startsWith(PAGED);
  const text = isPaged ? readFile?.(resolve(cwd, action.path)) : undefined;
  if (text === undefined) return undefined;
  return {
    output: { text, exitCode: 0, shownChars: page.length, canShow },
    replace: (shown) => shown,
  };
}
