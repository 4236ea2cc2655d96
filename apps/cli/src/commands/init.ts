import { loadConfig } from '@tf/engine';
import { prepareInstall } from '@tf/installer';
import { Command } from 'commander';
import colors from 'picocolors';
import {
  type Adapter,
  ASSETS,
  adaptersNamed,
  agentOption,
  detectedAdapters,
  isPassedOver,
} from '../adapters.ts';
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
  const plan = adapter.installPlan(place, ASSETS);
  const entries = plan.entries.filter(({ isOffer }) => !isOffer || options.allowRules !== false);
  const pending = prepareInstall({ ...plan, entries });
  if (!(await applyWithConsent(pending, options))) return;
  const checks = await adapter.check(place.cwd, config, ASSETS);
  printChecks(checks.filter(({ status, isLimit }) => status !== 'ok' && !isLimit));
  const isWorking = checks.every(({ status }) => status !== 'fail');
  const when = isWorking ? 'from its next session' : 'once the above is done';
  const steps = adapter.nextSteps?.(place) ?? [];
  console.log(
    [
      steps.length > 0 ? 'Installed.' : `Installed. ${adapter.title} uses tforge ${when}.`,
      ...steps,
    ].join('\n'),
  );
  console.log(
    `\`${invocation()} doctor\` checks on it, and \`${invocation()} uninstall\` removes it.`,
  );
}

/** One agent's broken settings do not keep tforge out of the others. */
async function run(options: Options): Promise<void> {
  const adapters = options.agent ? adaptersNamed(options.agent) : detectedAdapters();
  for (const adapter of adapters) {
    if (isPassedOver(adapter, options)) {
      console.log(
        `\n${adapter.title} has no install for one project. Use --agent ${adapter.name}.`,
      );
      continue;
    }
    if (adapters.length === 1) return install(adapter, options);
    console.log(colors.bold(`\n${adapter.title}`));
    await install(adapter, options).catch((error: Error) => {
      console.error(`tforge: ${adapter.title}: ${error.message}`);
      process.exitCode = 1;
    });
  }
}

export const initCommand = () =>
  new Command('init')
    .description('install tforge into the agents on this machine, or into one')
    .addOption(agentOption())
    .addOption(projectOption())
    .option('--no-allow-rules', 'add no permission rules for the tools that only read')
    .addOption(yesOption())
    .addOption(dryRunOption())
    .action(run);
