import { existsSync, rmSync } from 'node:fs';
import { indexFiles } from '@tf/codemap';
import { damagedDatabases, filesIn } from '@tf/engine';
import {
  type Holdings,
  holdingsOf,
  indexedLogs,
  placeOf,
  purgeLedger,
  purgeSessions,
} from '@tf/engine/memory';
import { forgetOrigins, stashedFrom } from '@tf/engine/stash';
import { purgeUsage, purgeWorkers } from '@tf/engine/usage-log';
import { sessionsIn } from '@tf/host';
import { mapsFolder, projectData } from '@tf/kit';
import { isUnwritable, NoSqliteError, UnreadableDatabaseError } from '@tf/store';
import { plural } from '@tf/text/numbers';
import { Command } from 'commander';
import { ADAPTERS } from '../adapters.ts';
import { type ChangeOptions, dryRunOption, jsonOption, yesOption } from '../options.ts';
import { canAsk, confirm } from '../ui/ask.ts';
import { type JsonOption, report } from './shared.ts';

/** A session's stash is in a folder that has its log's name. */
const stashOf = (log: string): string[] => {
  const folder = log.replace(/\.jsonl?$/, '');
  return folder !== log && existsSync(folder) ? filesIn(folder, '**/tf-*') : [];
};

const pathsOf = ({ paths, worktrees, logs }: Holdings): string[] => [
  ...paths,
  ...worktrees.map(projectData).filter((folder) => existsSync(folder)),
  ...indexFiles(mapsFolder(), (root) => worktrees.includes(root)),
  ...logs.flatMap(stashOf),
];

async function run(options: ChangeOptions & JsonOption): Promise<void> {
  const problems = new Set<string>();
  /** A database that cannot be opened is left as it is, and does not keep the rest from going. */
  async function inDatabase<T>(work: () => T): Promise<Awaited<T> | undefined> {
    try {
      return await work();
    } catch (error) {
      const isRefused = error instanceof NoSqliteError || error instanceof UnreadableDatabaseError;
      if (!isRefused && !isUnwritable(error)) throw error;
      problems.add((error as Error).message);
      return undefined;
    }
  }

  const cwd = process.cwd();
  const holdings = holdingsOf(cwd, (await inDatabase(() => indexedLogs(placeOf(cwd).root))) ?? []);
  const isOwn = (folder: string) =>
    holdings.worktrees.includes(folder) || placeOf(folder).root === holdings.root;
  const elsewhere = ADAPTERS.flatMap(({ name }) => sessionsIn(name, isOwn));
  const paths = [
    ...pathsOf(holdings),
    ...stashedFrom(isOwn),
    // No rows can be taken out of these.
    ...damagedDatabases(),
    ...elsewhere.flatMap(({ files }) => files),
  ];
  const sessions = holdings.logs.length;
  const summary = `the notes, briefs, code maps and stashed text of ${holdings.root}, and all that is kept of its ${plural(sessions, 'session')}`;
  const data = { project: holdings.root, sessions, paths };
  if (options.dryRun)
    return report(options, data, () => [`Would delete ${summary}.`, ...paths].join('\n'));
  if (!options.yes) {
    if (!canAsk())
      throw new Error('Nothing was deleted: there is no terminal to ask in. Add --yes.');
    if (!(await confirm(`Delete ${summary}? This cannot be undone.`))) return;
  }

  await inDatabase(() => purgeUsage(holdings.logs));
  await inDatabase(() => purgeSessions(holdings));
  purgeWorkers(isOwn);
  purgeLedger([...holdings.sessionIds, ...elsewhere.map(({ id }) => id)]);
  for (const path of paths) rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  forgetOrigins(isOwn);
  if (problems.size > 0)
    throw new Error(
      `Its files are deleted, but not its rows in a database. ${[...problems].join(' ')}`,
    );
  report(options, data, () => `Deleted ${summary}. The agents' own transcripts remain.`);
}

export const purgeCommand = () =>
  new Command('purge')
    .description('delete all that tforge stored for this project')
    .addOption(yesOption())
    .addOption(dryRunOption())
    .addOption(jsonOption())
    .action(run);
