import type { ToolResult } from '../events.ts';
import { text } from '../tool-input.ts';
import type { Call } from './rows.ts';

const OPENING = /^(?:<untrusted_context[^>\n]*>\n)?Output: /;
const CLOSING =
  /(?:\nExit Code: (-?\d+))?(?:\nSignal: \w+)?(?:\nBackground PIDs: [\d, ]+)?(?:\nProcess Group PGID: \d+)?(?:\n<\/untrusted_context>)?$/;
const CLOSING_CHARS = 400;

export interface ShellResult {
  opening: string;
  body: string;
  closing: string;
  /** Undefined for a command that a signal ended. */
  exitCode?: number;
}

/** A command's output, apart from the host's wrapper and its lines on how the command ended. */
export function splitShellResult(whole: string): ShellResult | undefined {
  const opening = OPENING.exec(whole)?.[0];
  if (!opening) return undefined;
  const rest = whole.slice(opening.length);
  const [closing = '', code = 0] = CLOSING.exec(rest.slice(-CLOSING_CHARS)) ?? [];
  const body = rest.slice(0, rest.length - closing.length);
  return { opening, body, closing, exitCode: /\nSignal/.test(closing) ? undefined : Number(code) };
}

export function toResult({ name, status, result }: Call): ToolResult {
  const [first, ...others] = Array.isArray(result) ? result : [];
  const { output, error } = first?.functionResponse?.response ?? {};
  const shown = text(output ?? error);
  const hasFailed = name === 'run_shell_command' && Boolean(splitShellResult(shown)?.exitCode);
  return {
    text: shown,
    isError: hasFailed || status !== 'success',
    isOpaque: others.length > 0 || status === 'cancelled',
  };
}
