import { latestSessions, type OnProgress, type Selection } from '@tf/engine/usage';
import { plural } from '@tf/text/numbers';
import { type Command, Option } from 'commander';
import { progress } from '../ui/output.ts';
import { positiveNumber, type Scope, type ScopeOptions, withScope } from './scope.ts';

/** The arguments of a command that reads sessions' text. */
export const withSessions = (command: Command): Command =>
  withScope(command)
    .argument('[path...]', "transcripts, or folders above some (default: every agent's own)")
    .option('--last <n>', 'only the last n sessions', positiveNumber)
    .addOption(new Option('--all', 'every session, not only the latest 200 MB').conflicts('last'));

export const chooseSessions = ({ log, bills }: Scope, { last, all }: ScopeOptions): Selection =>
  latestSessions(log, bills, {
    last,
    maxBytes: all || last ? Number.POSITIVE_INFINITY : undefined,
  });

export async function withProgress<T>(work: (onProgress: OnProgress) => Promise<T>): Promise<T> {
  try {
    return await work((done, total) =>
      progress(`Studying ${done} of ${plural(total, 'transcript')}`),
    );
  } finally {
    progress('');
  }
}

export const sessionsText = ({ sessions, sessionsLeftOut }: Omit<Selection, 'bills'>): string =>
  sessionsLeftOut > 0
    ? `The latest ${sessions} of ${plural(sessions + sessionsLeftOut, 'session')}`
    : plural(sessions, 'session');
