import { loadConfig } from '@tf/engine';
import { prepareInstall } from '@tf/installer';
import { Command } from 'commander';
import { type Adapter, adaptersNamed, agentOption, assetsOf } from '../adapters.ts';
import { type ChangeOptions, dryRunOption, placeOf, projectOption, yesOption } from '../options.ts';
import { applyWithConsent } from '../ui/ask.ts';
import { printChecks } from '../ui/checks.ts';
import { invocation } from '../ui/invocation.ts';

interface Options extends ChangeOptions {
  allowRules?: boolean;
}

export async function install(adapter: Adapter, options: Options): Promise<void> {
  const place = placeOf(options);
  const config = loadConfig(place.cwd);
  const plan = adapter.installPlan(place, assetsOf(adapter));
  const entries = plan.entries.filter(({ isOffer }) => !isOffer || options.allowRules !== false);
  const pending = prepareInstall({ ...plan, entries });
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
    .option('--no-allow-rules', 'add no permission rules for the tools that only read')
    .addOption(yesOption())
    .addOption(dryRunOption())
    .action(async (options: Options) => {
      for (const adapter of adaptersNamed(options.agent)) await install(adapter, options);
    });
