import { setTimeout } from 'node:timers/promises';
import { activePid, findProject, loadPlan, readStatus } from '@tf/forge';
import { Command } from 'commander';
import { jsonOption } from '../options.ts';
import { progress, screenWidth } from '../ui/output.ts';
import { endWith } from './ending.ts';
import { numberThat } from './flags.ts';
import { summary } from './report.ts';

const POLL_MS = 100;
const POLLS_PER_DRAW = 10;
/** Just inside the ten minutes that an agent's shell tool allows. */
const DEFAULT_WAIT_S = 540;
const STOP_WAIT_S = 30;

async function untilEnded(root: string, seconds: number, draw?: () => void): Promise<void> {
  const deadline = Date.now() + seconds * 1000;
  for (let polls = 0; activePid(root) && Date.now() < deadline; polls++) {
    if (polls % POLLS_PER_DRAW === 0) draw?.();
    await setTimeout(POLL_MS);
  }
}

async function wait({ timeout, json }: { timeout: number; json?: boolean }): Promise<void> {
  const plan = loadPlan(process.cwd());
  const draw = () =>
    progress(
      summary(readStatus(plan))
        .slice(-2)
        .join(' ')
        .slice(0, screenWidth() - 1),
    );
  await untilEnded(plan.root, timeout, process.stderr.isTTY ? draw : undefined);
  progress('');
  endWith(readStatus(plan), json);
}

export const waitCommand = () =>
  new Command('wait')
    .description('wait for a run. Exits 0 if it passed, 1 if not, and 3 while it goes on')
    .option(
      '--timeout <seconds>',
      'how long to wait',
      numberThat(() => true, 'Give a number of seconds.'),
      DEFAULT_WAIT_S,
    )
    .addOption(jsonOption())
    .action(wait);

async function stop(): Promise<void> {
  const root = findProject(process.cwd());
  const pid = activePid(root);
  if (pid) process.kill(pid, 'SIGTERM');
  await untilEnded(root, STOP_WAIT_S);
  if (activePid(root))
    throw new Error(`The run did not stop. Kill process ${pid}: its workers end with it.`);
  console.log(pid ? 'Stopped. `tforge run` goes on from here.' : 'No run is in progress.');
}

export const stopCommand = () =>
  new Command('stop').description('stop the run that is in progress, and its workers').action(stop);
