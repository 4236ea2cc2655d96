import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { inSandbox } from '../../harness/sandbox.ts';
import { countTokens } from '../../harness/tokens.ts';
import type { Measure } from '../measure.ts';

interface Query {
  query: string;
  /** The start of the right session's id. */
  session: string;
  set?: string;
}

/** Every project is searched at once, which is harder than a user's search of one. */
export const recallQuality: Measure = async ({ transcripts, queries }) => {
  if (!transcripts || !queries)
    return [{ what: 'recall', value: 'needs --transcripts and --queries' }];
  const labelled: Query[] = JSON.parse(readFileSync(queries, 'utf8'));
  return inSandbox(async (sandbox) => {
    const answers: { set: string; rank: number; tokens: number }[] = [];
    for (const { query, session, set = 'all' } of labelled) {
      const { stdout } = await sandbox.tforge([
        'recall',
        '--all',
        '--logs',
        resolve(transcripts),
        '--',
        query,
      ]);
      const ids = [...stdout.matchAll(/^(\S+) \d{4}-\d\d-\d\d/gm)].map(([, id = '']) => id);
      const rank = ids.findIndex((id) => id.startsWith(session) || session.startsWith(id)) + 1;
      answers.push({ set, rank, tokens: countTokens(stdout) });
    }
    return [...new Set(answers.map(({ set }) => set))].map((name) => {
      const own = answers.filter(({ set }) => set === name);
      const within = (top: number) => own.filter(({ rank }) => rank > 0 && rank <= top).length;
      const most = Math.max(...own.map(({ tokens }) => tokens));
      return {
        what: `recall, ${name}`,
        value: `${within(3)} of ${own.length} in the top 3, ${within(1)} first, at most ${most} tokens`,
      };
    });
  });
};
