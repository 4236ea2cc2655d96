import { type Check, compactorChoice, loadConfigOrOff, setConfig } from '@tf/engine';
import { Command } from 'commander';
import { adaptersNamed, agentOption, assetsOf } from '../adapters.ts';
import { jsonOption } from '../options.ts';
import { canAsk, confirm } from '../ui/ask.ts';
import { printChecks } from '../ui/checks.ts';
import { printJson } from '../ui/format.ts';

interface Options {
  agent?: string;
  live?: boolean;
  fix?: boolean;
  json?: boolean;
}

async function run({ agent, live, fix, json }: Options): Promise<void> {
  const cwd = process.cwd();
  const { config, problem } = loadConfigOrOff(cwd);
  const checks: Check[] = [
    { name: 'config', status: problem ? 'fail' : 'ok', detail: problem ?? 'valid' },
  ];
  for (const detail of compactorChoice(config).problems)
    checks.push({ name: 'compactors', status: 'fail', detail });
  const isWell = () => checks.every(({ status }) => status !== 'fail');
  for (const adapter of adaptersNamed(agent)) {
    checks.push(...(await adapter.check(cwd, config, assetsOf(adapter))));
    if (!live || !isWell()) continue;
    console.error('Trying a prune on your account, in about 13 small requests.');
    checks.push(await adapter.checkLive());
  }
  if (json) printJson({ ok: isWell(), checks });
  else printChecks(checks);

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
    .option('--fix', 'accept the settings that it offers')
    .addOption(jsonOption())
    .action(run);
