import { type Exchange, keptIfWhole, type Replaceable } from '@tf/engine';
import { opencode, type ToolCall } from '@tf/transcripts';

export interface Message {
  info: opencode.MessageInfo & { id: string; sessionID: string };
  parts: opencode.Part[];
}

const LISTING =
  /^(<path>.*<\/path>\n<type>file<\/type>\n<content>\n)([\s\S]*?)((?:\n\n\(.*\))?\n<\/content>[\s\S]*)$/;

/** A command's output, or a file's lines with their numbers in the form that the engine reads. */
export function outputOf(
  { action }: ToolCall,
  text: string,
  metadata?: opencode.Metadata,
): Replaceable | undefined {
  if (action.kind === 'shell') {
    // A command that was stopped has no exit code, and the host's word on that must stay.
    const exitCode = metadata?.exit;
    return typeof exitCode === 'number'
      ? { output: { text, exitCode }, replace: (shown) => shown }
      : undefined;
  }
  const [, opening, lines, closing] = (action.kind === 'read' && LISTING.exec(text)) || [];
  if (lines === undefined) return undefined;
  const output = { text: lines.replace(/^(\d+): /gm, '$1\t'), exitCode: 0 };
  return { output, replace: (shown) => `${opening}${shown}${closing}` };
}

/** Only results are pruned here, which is what the host's own pruning does with every provider. */
export function toExchanges(messages: readonly Message[]): Exchange[] {
  const exchanges: Exchange[] = [];
  for (const { info, parts } of messages) {
    const otherChars = parts.reduce((sum, { text }) => sum + (text?.length ?? 0), 0);
    const calls = parts.flatMap((part) => {
      const { call, result } = opencode.toAnswered(part) ?? {};
      return call ? { call, result: result && keptIfWhole(call, result) } : [];
    });
    const last = exchanges.at(-1);
    if (info.role === 'assistant')
      exchanges.push({ thinkingChars: 0, otherChars, calls, isAnchored: false });
    else if (last) last.otherChars += otherChars;
  }
  return exchanges;
}
