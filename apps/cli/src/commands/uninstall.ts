import { stopServer } from '@tf/dashboard/control';
import { installedIds, prepareUninstall } from '@tf/installer';
import { Command } from 'commander';
import { ASSETS, adaptersNamed, agentOption, isPassedOver } from '../adapters.ts';
import { type ChangeOptions, dryRunOption, placeOf, projectOption, yesOption } from '../options.ts';
import { applyWithConsent } from '../ui/ask.ts';

async function run(options: ChangeOptions): Promise<void> {
  const place = placeOf(options);
  const adapters = adaptersNamed(options.agent).filter((one) => !isPassedOver(one, options));
  const ids = adapters.flatMap((adapter) => [
    adapter.installPlan(place, ASSETS).id,
    adapter.leanPlan(place, 'off').id,
    ...(adapter.statusLineId ? [adapter.statusLineId(place)] : []),
  ]);
  const installed = installedIds();
  const elsewhere = installed.filter((id) => !ids.includes(id));
  if (elsewhere.length === installed.length) {
    console.log(`tforge is not installed for this ${place.scope}.`);
  } else if (await applyWithConsent(prepareUninstall(ids), options)) {
    // It may be running from the copy that has just gone.
    if (elsewhere.length === 0) await stopServer();
    console.log(
      'Uninstalled. Your tforge settings stay, and so does text that transcripts point to.',
    );
  }
  for (const id of elsewhere) console.log(`Still installed: ${id}`);
}

export const uninstallCommand = () =>
  new Command('uninstall')
    .description('remove exactly what init, lean and statusline added')
    .addOption(agentOption())
    .addOption(projectOption())
    .addOption(yesOption())
    .addOption(dryRunOption())
    .action(run);
