import { withSessions } from '@tf/engine/memory';
import { keywordsOf, type SessionDetails } from '@tf/memory';
import { entry } from '@tf/meter/usage';
import { clip } from '@tf/text';
import { query } from './query.ts';
import { scopeOf } from './recall.ts';

const SESSIONS = 60;
const PER_SESSION = { file: 8, keyword: 5 };
const TITLE_CHARS = 120;
const SPOKEN_CHARS = 400;

type Kind = keyof typeof PER_SESSION;

export interface MemoryNode {
  kind: Kind | 'session';
  name: string;
  sessionId?: string;
}

const isWord = (term: string) => /^\p{L}{4,20}$/u.test(term);

/** Each once for every turn that has it. */
const TERMS: Record<Kind, (session: SessionDetails) => string[]> = {
  file: ({ turns }) => turns.flatMap(({ files }) => files),
  keyword: ({ title, turns }) =>
    [title, title, ...turns.flatMap(({ request, commits }) => [request, ...commits])]
      .flatMap((text) => keywordsOf(text.slice(0, SPOKEN_CHARS)))
      .filter(isWord),
};

function countsOf(terms: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  return counts;
}

/** Each session's telling terms, by tf-idf. Those that tie it to another session count double. */
function tellingTerms(sessions: readonly SessionDetails[], kind: Kind): string[][] {
  const counts = sessions.map((session) => countsOf(TERMS[kind](session)));
  const spread = countsOf(counts.flatMap((own) => [...own.keys()]));
  const scoreOf = ([term, count]: [string, number]) => {
    const holders = spread.get(term) ?? 1;
    return Math.sqrt(count) * Math.log(1 + sessions.length / holders) * Math.min(holders, 2);
  };
  return counts.map((own) =>
    [...own]
      .sort((a, b) => scoreOf(b) - scoreOf(a))
      .slice(0, PER_SESSION[kind])
      .map(([term]) => term),
  );
}

function graphOf(sessions: readonly SessionDetails[]) {
  const nodes = sessions.map(
    ({ title, sessionId }): MemoryNode => ({
      kind: 'session',
      name: clip(title, TITLE_CHARS),
      sessionId,
    }),
  );
  const links: [session: number, term: number][] = [];
  for (const kind of ['file', 'keyword'] as const) {
    const indexes = new Map<string, number>();
    for (const [session, terms] of tellingTerms(sessions, kind).entries())
      for (const name of terms)
        links.push([session, entry(indexes, name, () => nodes.push({ kind, name }) - 1)]);
  }
  return { nodes, links };
}

export const memoryGraph = query({}, (_, context) =>
  withSessions(scopeOf(context), (index, project) =>
    graphOf(
      index.recent({ project, limit: SESSIONS }).map(({ sessionId }) => index.get(sessionId)),
    ),
  ),
);
