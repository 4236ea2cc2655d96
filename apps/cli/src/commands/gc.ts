import { existsSync } from 'node:fs';
import { indexFiles } from '@tf/codemap';
import {
  type Config,
  daysAgo,
  expiredFiles,
  faultOf,
  fileLedger,
  filesIn,
  loadUserConfig,
  olderThan,
  removeFiles,
} from '@tf/engine';
import { expireSessions } from '@tf/engine/memory';
import { daysOverdue, markCleaned } from '@tf/engine/upkeep';
import { expireUsage } from '@tf/engine/usage-log';
import { mapsFolder, projectData } from '@tf/kit';
import { isDamage, isUnwritable, NoSqliteError, UnreadableDatabaseError } from '@tf/store';
import { plural } from '@tf/text';
import { Command, Option } from 'commander';
import { ADAPTERS } from '../adapters.ts';
import { dryRunOption, jsonOption } from '../options.ts';
import { printJson } from '../ui/output.ts';

interface Options {
  dryRun?: boolean;
  json?: boolean;
  auto?: boolean;
}

/** A session that has only just begun may not have written its transcript yet. */
const GRACE_DAYS = 1 / 24;

/** The code maps of projects that are gone or idle, and the undo records of those that are gone. */
function projectFiles({ keepDays }: Config, isAsked: boolean): string[] {
  const gone = new Set<string>();
  const indexes = indexFiles(mapsFolder(), (root, files) => {
    if (!existsSync(root)) gone.add(root);
    return gone.has(root) || olderThan(files, keepDays).length === files.length;
  });
  // Its drive may only be unplugged, so unasked, its undo records are left to expire.
  const records = isAsked ? [...gone].flatMap((root) => filesIn(projectData(root), '**')) : [];
  return [...indexes, ...records];
}

/** A database that cannot be used now does not keep the rest from going. */
async function expireRows({ historyDays }: Config): Promise<void> {
  for (const expire of [expireUsage, expireSessions]) {
    try {
      await expire(daysAgo(historyDays));
    } catch (error) {
      const isRefused = error instanceof NoSqliteError || error instanceof UnreadableDatabaseError;
      if (!isRefused && !isUnwritable(error) && !isDamage(error)) throw error;
      console.error(`tforge: old rows of a database stay. ${(error as Error).message}`);
    }
  }
}

/** One wrong date must not expire everything, so what the missed days would take waits a day more. */
function withoutMissedDays(config: Config): Config {
  const missed = daysOverdue();
  const { keepDays, historyDays } = config;
  return { ...config, keepDays: keepDays + missed, historyDays: historyDays + missed };
}

async function run({ dryRun, json, auto }: Options): Promise<void> {
  const config = auto ? withoutMissedDays(loadUserConfig()) : loadUserConfig();
  if (auto && !config.autoClean) return markCleaned();
  // A transcript may only be out of reach, so unasked, its stash is left for longer.
  const grace = auto ? config.keepDays : GRACE_DAYS;
  const orphans = ADAPTERS.flatMap((adapter) => adapter.orphanedFiles(config.keepDays, grace));
  const files = [...new Set([...expiredFiles(config), ...orphans, ...projectFiles(config, !auto)])];
  const bytes = removeFiles(files, dryRun);
  if (!dryRun) await expireRows(config).then(markCleaned);
  const verb = dryRun ? 'Would remove' : 'Removed';
  if (json) printJson({ files, bytes });
  else console.log(`${verb} ${plural(files.length, 'file')} (${plural(bytes, 'byte')}).`);
}

export const gcCommand = () =>
  new Command('gc')
    .description('delete old records and what nothing points to, as tforge does once a day')
    .addOption(dryRunOption())
    .addOption(jsonOption())
    .addOption(new Option('--auto').hideHelp())
    .action((options: Options) =>
      run(options).catch((error) => {
        // Nobody reads what it prints then, so `doctor` has to tell.
        if (options.auto) fileLedger('')(faultOf('cleaning up', error));
        throw error;
      }),
    );
