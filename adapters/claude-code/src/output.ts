import type { Replaceable } from '@tf/engine';
import type { Action } from '@tf/transcripts';

const EXIT_LINE = /^Exit code (\d+)\n/;
const PREVIEW = '<persisted-output>';

export interface HostResult extends Replaceable {
  /** Where the host saved an output that it shows only the start of. */
  savedAt?: string;
}

/** Where the reminders start that some clients put at the end of a result. */
function trailerAt(text: string): number {
  const hasTrailer = text.trimEnd().endsWith('</system-reminder>');
  const at = hasTrailer ? text.indexOf('\n\n<system-reminder>') : -1;
  return at < 0 ? text.length : at;
}

/** Reads a result as the model is shown it. Denials and a tool's own errors are not output. */
export function parseResult(
  { kind }: Pick<Action, 'kind'>,
  text: string,
  isError: boolean,
): HostResult | undefined {
  const [heading = '', code = 0] = (isError && kind === 'shell' && EXIT_LINE.exec(text)) || [];
  if (kind === 'record' || (isError && !heading)) return undefined;
  const end = trailerAt(text);
  return {
    output: { text: text.slice(heading.length, end), exitCode: Number(code) },
    replace: (shown) => heading + shown + text.slice(end),
    savedAt: text.startsWith(PREVIEW) ? /saved to: (.+)/.exec(text)?.[1] : undefined,
  };
}

/** An earlier result, as it stands in a conversation. */
export interface StandingResult {
  tool_use_id: string;
  text: string;
  isError: boolean;
}

/** Only reads and commands are compared, and a read is parsed as a command's success is. */
export const toInContext = (results: readonly StandingResult[]) =>
  new Map(
    results.flatMap(({ tool_use_id: id, text, isError }) => {
      const output = parseResult({ kind: 'shell' }, text, isError)?.output;
      return output ? [[id, output] as const] : [];
    }),
  );
