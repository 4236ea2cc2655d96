import { gistOf } from '../gist.ts';
import { stemOf, stemsOf, termsOf } from '../terms.ts';
import type { Turn } from '../turns.ts';

/** The line of a session that shows best why it was found. */
export interface Match {
  kind: 'commit' | 'request' | 'file' | 'reply' | 'command';
  text: string;
}

const LINES: Record<Match['kind'], (turn: Turn) => string[]> = {
  commit: ({ commits }) => commits,
  request: ({ request }) => request.split(/\n|(?<=[.?!]) /),
  file: ({ files }) => files,
  reply: ({ reply }) => reply.split(/\n|(?<=[.?!]) /),
  command: ({ commands }) => commands.map(({ command }) => command),
};

/** Only lines that look promising are split into terms, and no more than this many. */
const MAX_CANDIDATES = 30;

export function bestMatch(words: string, title: string, turns: readonly Turn[]): Match | undefined {
  const wanted = [...stemsOf(words)];
  const roughly = (text: string) => {
    const lower = text.toLowerCase();
    return wanted.filter((stem) => lower.includes(stem)).length;
  };
  const exactly = (text: string) => {
    const stems = new Set(termsOf(text).map(stemOf));
    return wanted.filter((stem) => stems.has(stem)).length;
  };
  const [best] = (Object.keys(LINES) as Match['kind'][])
    .flatMap((kind) =>
      turns.flatMap(LINES[kind]).map((text) => ({ kind, text, score: roughly(text) })),
    )
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_CANDIDATES)
    .map(({ kind, text }) => ({ kind, text: gistOf(text), score: exactly(text) }))
    .filter(({ text, score }) => score > 0 && !title.startsWith(text.slice(0, 60)))
    .sort((a, b) => b.score - a.score);
  return best && { kind: best.kind, text: best.text.slice(0, 300) };
}
