import { type Agent, loadPlan, promptFor } from '@tf/forge';
import { Command } from 'commander';
import { jsonOption } from '../options.ts';
import { printJson } from '../ui/output.ts';
import { agentOption } from './flags.ts';
import { optionsFor } from './helpers.ts';

async function show(id: string, { agent, json }: { agent?: Agent; json?: boolean }): Promise<void> {
  const plan = loadPlan(process.cwd());
  const prompt = await promptFor(plan, id, { ...optionsFor(plan.root), agent });
  if (json) printJson(prompt);
  else process.stdout.write(`${prompt.shared}\n${prompt.task}`);
}

export const promptCommand = () =>
  new Command('prompt')
    .description("print what a task's worker would be sent: the shared context, then its own part")
    .argument('<id>')
    .addOption(agentOption())
    .addOption(jsonOption())
    .action(show);
