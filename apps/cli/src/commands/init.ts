import { loadConfig } from '@tf/engine';
import { prepareInstall } from '@tf/installer';
import { Command } from 'commander';
import { type Adapter, adaptersNamed, agentOption, assetsOf } from '../adapters.ts';
import { type ChangeOptions, dryRunOption, placeOf, projectOption, yesOption } from '../options.ts';
import { applyWithConsent } from '../ui/ask.ts';
import { printChecks } from '../ui/checks.ts';
import { invocation } from '../ui/invocation.ts';

export async function install(adapter: Adapter, options: ChangeOptions): Promise<void> {
  const place = placeOf(options);
  const config = loadConfig(place.cwd);
  const pending = prepareInstall(adapter.installPlan(place, assetsOf(adapter)));
  if (!(await applyWithConsent(pending, options))) return;
  const checks = await adapter.check(place.cwd, config, assetsOf(adapter));
  printChecks(checks.filter(({ status }) => status !== 'ok'));
  const isWorking = checks.every(({ status }) => status !== 'fail');
  const when = isWorking ? 'from its next session' : 'once the fault above is fixed';
  console.log(`Installed. ${adapter.title} uses tforge ${when}.`);
  console.log(
    `\`${invocation()} doctor\` checks on it, and \`${invocation()} uninstall\` removes it.`,
  );
}

export const initCommand = () =>
  new Command('init')
    .description('install tforge into an agent')
    .addOption(agentOption())
    .addOption(projectOption())
    .addOption(yesOption())
    .addOption(dryRunOption())
    .action(async (options: ChangeOptions) => {
      for (const adapter of adaptersNamed(options.agent)) await install(adapter, options);
    });
