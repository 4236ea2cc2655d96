import { join } from 'node:path';
import { Argument, Command } from 'commander';
import { BUILD_ROOT } from '../adapters.ts';
import { HOOKS } from '../hooks.ts';

export const hookCommand = () =>
  new Command('hook')
    .description("answer one of an agent's hooks: its payload on stdin, the reply on stdout")
    .addArgument(new Argument('<agent>').choices([...HOOKS.keys()]))
    .action((agent: string) => require(join(BUILD_ROOT, HOOKS.get(agent) ?? '')));
