import { stashIdIn } from '@tf/engine/stash';
import { oneLine } from '@tf/memory';
import { redact } from '@tf/store/redact';
import { clip, NOTE_OPENING } from '@tf/text';
import { subjectOf, type Thread, type ToolCall } from '@tf/transcripts';

const SUBJECT_CHARS = 160;
const MAX_LINES = 5000;
const MAX_LINE_CHARS = 2000;
/** Many commands open with one, which would be all that a narrow list shows of them. */
const CHANGE_OF_FOLDER = /^cd (?:"[^"]*"|'[^']*'|\S+) (?:&& |\|\| exit(?: \d+)?;? )?/;
const NOTE = /^\[tforge: (.*)\]$/gm;

/** Some text that tforge took out, and what the agent saw in its place. */
export interface Cut {
  /** The original's id in the stash. */
  id: string;
  call?: ToolCall;
  /** What its note says was done. */
  summary: string;
  shown: string;
}

export const listed = ({ id, call, summary }: Cut) => ({
  id,
  tool: call?.tool ?? '',
  subject: call
    ? clip(oneLine(redact(subjectOf(call.action))).replace(CHANGE_OF_FOLDER, ''), SUBJECT_CHARS)
    : '',
  summary,
});

const notesIn = (text: string) =>
  text.includes(NOTE_OPENING)
    ? [...text.matchAll(NOTE)].flatMap(([line, words = '']) => {
        const id = stashIdIn(line);
        return id
          ? { id, line, summary: words.replace(/\. (For all of it|To get it back).*/, '') }
          : [];
      })
    : [];

export const summaryOf = (shown: string): string => notesIn(shown).at(-1)?.summary ?? 'shortened';

/** The cuts that a conversation's own text tells of. Each original is listed once. */
export function cutsMadeIn({ events, restatedResults = new Map() }: Thread): Cut[] {
  const calls = new Map<string, ToolCall>();
  const cuts = new Map<string, Cut>();
  function add(text: string, call?: ToolCall): void {
    for (const { id, line, summary } of notesIn(text))
      if (!cuts.has(id)) cuts.set(id, { id, call, summary, shown: call ? text : line });
  }
  for (const event of events) {
    if (event.type === 'compaction') continue;
    if (event.type === 'request') for (const call of event.calls) calls.set(call.id, call);
    add(event.text, event.type === 'result' ? calls.get(event.callId) : undefined);
  }
  for (const [callId, note] of restatedResults) add(note, calls.get(callId));
  return [...cuts.values()];
}

/** A read numbers its lines, and the stash may not. */
const bare = (line: string): string => line.replace(/^\s*\d+[\t→]/, '').trim();

function sideOf(lines: readonly string[], other: readonly string[]) {
  const shared = new Set(other.map(bare));
  return {
    total: lines.length,
    lines: lines.slice(0, MAX_LINES).map((line) => ({
      text: clip(line, MAX_LINE_CHARS),
      isShared: shared.has(bare(line)),
    })),
  };
}

/** Two texts by line, each line saying whether the other has it. A secret may span lines. */
export function sideBySide(original: string | undefined, shown: string) {
  const linesOf = (text: string) => redact(text).replace(/\n$/, '').split(/\r?\n/);
  const [before, after] = [linesOf(original ?? ''), linesOf(shown)];
  return {
    original: original === undefined ? undefined : sideOf(before, after),
    shown: sideOf(after, before),
  };
}
