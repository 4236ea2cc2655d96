import { LEAN_LEVELS, type LeanLevel, loadConfig } from '@tf/engine';
import { installedIds, prepareInstall, prepareUninstall } from '@tf/installer';
import { Argument, Command } from 'commander';
import { ADAPTERS } from '../adapters.ts';
import { type ChangeOptions, dryRunOption, placeOf, projectOption, yesOption } from '../options.ts';
import { applyWithConsent } from '../ui/ask.ts';
import { saveSetting } from './config.ts';

type Options = ChangeOptions & { settings?: boolean };

async function run(level: LeanLevel | undefined, options: Options): Promise<void> {
  if (!level) return console.log(loadConfig(process.cwd()).lean);
  for (const adapter of ADAPTERS) {
    const plan = adapter.leanPlan(placeOf(options), level);
    const isInSettings = installedIds().includes(plan.id);
    if (level !== 'off' && (options.settings || (await adapter.needsLeanPlan()))) {
      console.log(
        `Without mods, ${adapter.title} is slimmed through its settings, which deny a tool`,
      );
      console.log('where the mod would defer it. `tforge lean off` takes these entries out again.');
      if (!(await applyWithConsent(prepareInstall(plan), options))) return;
    } else if (isInSettings) {
      // Taking out tforge's own entries is what was asked for, so it needs no second yes.
      await applyWithConsent(prepareUninstall([plan.id]), { ...options, yes: true });
    }
  }
  if (!options.dryRun) saveSetting('lean', level, options);
}

export const leanCommand = () =>
  new Command('lean')
    .description("show or set how much of the agent's fixed prefix is slimmed")
    .addArgument(new Argument('[level]').choices(LEAN_LEVELS))
    .option('--settings', "write the level into the agent's settings, as for a client without mods")
    .addOption(projectOption())
    .addOption(yesOption())
    .addOption(dryRunOption())
    .action(run);
