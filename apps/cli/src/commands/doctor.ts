import { type Check, checkStorage, compactorChoice, loadConfigOrOff, setConfig } from '@tf/engine';
import { Command } from 'commander';
import colors from 'picocolors';
import {
  ADAPTERS,
  type Adapter,
  ASSETS,
  adaptersNamed,
  agentOption,
  detectedAdapters,
  isInstalled,
} from '../adapters.ts';
import { jsonOption } from '../options.ts';
import { canAsk, confirm } from '../ui/ask.ts';
import { printChecks } from '../ui/checks.ts';
import { printJson } from '../ui/output.ts';
import { checkUpdates } from '../updates.ts';

interface Options {
  agent?: string;
  live?: boolean;
  updates?: boolean;
  fix?: boolean;
  json?: boolean;
}

/** The agents that tforge is installed in, or with none, those that it could be. */
export function adaptersToCheck(cwd: string): Adapter[] {
  const installed = ADAPTERS.filter(
    (one) =>
      isInstalled(one, { scope: 'user', cwd }) || isInstalled(one, { scope: 'project', cwd }),
  );
  return installed.length > 0 ? installed : detectedAdapters();
}

export function checkConfig(cwd: string) {
  const { config, problem } = loadConfigOrOff(cwd);
  const checks: (Check & { agent?: string })[] = [
    { name: 'config', status: problem ? 'fail' : 'ok', detail: problem ?? 'valid' },
    ...checkStorage(),
  ];
  for (const detail of compactorChoice(config).problems)
    checks.push({ name: 'compactors', status: 'fail', detail });
  return { config, problem, checks };
}

async function run({ agent, live, updates, fix, json }: Options): Promise<void> {
  const cwd = process.cwd();
  const { config, problem, checks } = checkConfig(cwd);
  if (updates) checks.push(await checkUpdates());
  const isWell = () => checks.every(({ status }) => status !== 'fail');
  if (!json) printChecks(checks);
  const adapters = agent ? adaptersNamed(agent) : adaptersToCheck(cwd);
  for (const adapter of adapters) {
    const own = await adapter.check(cwd, config, ASSETS);
    if (live && adapter.checkLive && !problem && own.every(({ status }) => status !== 'fail')) {
      console.error('Trying a prune on your account, in about 13 small requests.');
      own.push(await adapter.checkLive());
    }
    checks.push(...own.map((check) => ({ ...check, agent: adapter.name })));
    if (!json && adapters.length > 1) console.log(colors.bold(`\n${adapter.title}`));
    if (!json) printChecks(own);
  }
  const others = agent ? [] : ADAPTERS.filter((one) => !adapters.includes(one) && one.isPresent());
  if (json) printJson({ ok: isWell(), checks });
  else if (others.length > 0)
    console.log(`\nAlso here, without tforge: ${others.map(({ title }) => title).join(', ')}.`);

  for (const { question, key, value } of checks.flatMap(({ remedy }) => remedy ?? [])) {
    if (!fix && (json || !canAsk() || !(await confirm(question)))) continue;
    console.error(`Set ${key} to ${value} in ${setConfig(key, value, 'user', cwd)}`);
  }
  if (!isWell()) process.exitCode = 1;
}

export const doctorCommand = () =>
  new Command('doctor')
    .description('say which features are live, and why any is not')
    .addOption(agentOption())
    .option('--live', 'also try one small prune on your own account, which uses some tokens')
    .option('--updates', "also ask npm's registry whether there is a newer version")
    .option('--fix', 'accept the settings that it offers')
    .addOption(jsonOption())
    .action(run);
