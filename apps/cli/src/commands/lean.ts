import { claudeCodeAdapter } from '@tf/claude-code';
import { LEAN_LEVELS, type LeanLevel, loadConfig } from '@tf/engine';
import { installedIds, prepareInstall, prepareUninstall } from '@tf/installer';
import { Argument, Command } from 'commander';
import { ADAPTERS, type Adapter, adaptersNamed, agentOption, isInstalled } from '../adapters.ts';
import { type ChangeOptions, dryRunOption, placeOf, projectOption, yesOption } from '../options.ts';
import { applyWithConsent } from '../ui/ask.ts';
import { saveSetting } from './config.ts';

type Options = ChangeOptions & { settings?: boolean };

function adaptersToSlim(options: Options): Adapter[] {
  if (options.agent) return adaptersNamed(options.agent);
  const places = [placeOf({}), placeOf(options)];
  const installed = ADAPTERS.filter((one) => places.some((place) => isInstalled(one, place)));
  return installed.length > 0 ? installed : [claudeCodeAdapter];
}

async function run(level: LeanLevel | undefined, options: Options): Promise<void> {
  if (!level) return console.log(loadConfig(process.cwd()).lean);
  for (const adapter of adaptersToSlim(options)) {
    const plan = adapter.leanPlan(placeOf(options), level);
    const isInSettings = installedIds().includes(plan.id);
    if (plan.entries.length > 0 && (options.settings || (await adapter.needsLeanPlan()))) {
      console.log(`${adapter.title} is slimmed through its settings, which take a tool away where`);
      console.log(
        "Claude Code's mod would defer it. `tforge lean off` takes these entries out again.",
      );
      if (!(await applyWithConsent(prepareInstall(plan), options))) return;
    } else if (isInSettings && (plan.entries.length === 0 || adapter === claudeCodeAdapter)) {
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
    .addOption(agentOption())
    .addOption(projectOption())
    .addOption(yesOption())
    .addOption(dryRunOption())
    .action(run);
