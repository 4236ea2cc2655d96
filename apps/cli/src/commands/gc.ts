import { existsSync } from 'node:fs';
import { indexFiles } from '@tf/codemap';
import { expiredFiles, loadConfig, olderThan, removeFiles } from '@tf/engine';
import { mapsFolder } from '@tf/kit';
import { Command } from 'commander';
import { ADAPTERS } from '../adapters.ts';
import { dryRunOption, jsonOption } from '../options.ts';
import { plural, printJson } from '../ui/format.ts';

/** A session that has only just begun may not have written its transcript yet. */
const GRACE_DAYS = 1 / 24;

function run({ dryRun, json }: { dryRun?: boolean; json?: boolean }): void {
  const orphans = ADAPTERS.flatMap((adapter) => olderThan(adapter.orphanedFiles(), GRACE_DAYS));
  const indexes = indexFiles(mapsFolder(), (root) => !existsSync(root));
  const files = [...expiredFiles(loadConfig(process.cwd())), ...orphans, ...indexes];
  const bytes = removeFiles(files, dryRun);
  const verb = dryRun ? 'Would remove' : 'Removed';
  if (json) printJson({ files, bytes });
  else console.log(`${verb} ${plural(files.length, 'file')} (${plural(bytes, 'byte')}).`);
}

export const gcCommand = () =>
  new Command('gc')
    .description(
      'delete stashed text that nothing points to, the indexes of deleted projects, and old records',
    )
    .addOption(dryRunOption())
    .addOption(jsonOption())
    .action(run);
