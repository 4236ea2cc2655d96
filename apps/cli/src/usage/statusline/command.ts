import { claudeCodeAdapter as adapter } from '@tf/claude-code';
import { saveEstimatedReset } from '@tf/engine/status';
import { installedIds, prepareInstall, prepareUninstall } from '@tf/installer';
import { byBlock } from '@tf/meter/usage';
import { Command, Option } from 'commander';
import { ASSETS } from '../../adapters.ts';
import {
  type ChangeOptions,
  dryRunOption,
  placeOf,
  projectOption,
  yesOption,
} from '../../options.ts';
import { applyWithConsent } from '../../ui/ask.ts';
import { invocation } from '../../ui/invocation.ts';
import { openScope } from '../scope.ts';
import { printStatusLine } from './print.ts';

/** The status line reads no history, so it is told once of a window that is already open. */
async function passOnOpenWindow(): Promise<void> {
  const { log, bills } = await openScope([], { agent: 'claude' });
  const end = byBlock(log.bills, bills, { limits: log.limits }).at(-1)?.end ?? 0;
  if (end > Date.now()) saveEstimatedReset(end);
}

async function setUp(options: ChangeOptions): Promise<void> {
  const plan = adapter.statusLinePlan(placeOf(options), ASSETS);
  if (!(await applyWithConsent(prepareInstall(plan), options))) return;
  await passOnOpenWindow();
  console.log(`${adapter.title} shows tforge's line, below any status line that you had.`);
  console.log(`\`${invocation()} statusline --remove\` takes it out again.`);
}

async function remove(options: ChangeOptions): Promise<void> {
  const place = placeOf(options);
  const id = adapter.statusLineId(place);
  if (!installedIds().includes(id))
    console.log(`The status line is not set up for this ${place.scope}.`);
  else if (await applyWithConsent(prepareUninstall([id]), options))
    console.log('Your status line is as it was.');
}

export const statusLineCommand = () =>
  new Command('statusline')
    .description("print context, cache, cost, saving and limits, from Claude Code's JSON on stdin")
    .addOption(new Option('--setup', 'add it to your status line').conflicts('remove'))
    .option('--remove', 'put your status line back as it was')
    .addOption(projectOption())
    .addOption(yesOption())
    .addOption(dryRunOption())
    .action((options: ChangeOptions & { setup?: boolean; remove?: boolean }) =>
      options.setup ? setUp(options) : options.remove ? remove(options) : printStatusLine(),
    );
