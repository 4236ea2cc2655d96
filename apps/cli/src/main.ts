import { join } from 'node:path';
import { cleanIfDue } from '@tf/engine/upkeep';
import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { codeCommands } from './code/index.ts';
import { coreCommands } from './commands/index.ts';
import { dashboardCommands } from './dashboard/index.ts';
import { forgeCommands } from './forge/index.ts';
import { memoryCommands } from './memory/index.ts';
import { jsonOption } from './options.ts';
import { usageCommands } from './usage/index.ts';

const COMMANDS = new Map(
  Object.entries({
    ...coreCommands,
    ...usageCommands,
    ...codeCommands,
    ...memoryCommands,
    ...forgeCommands,
    ...dashboardCommands,
    completion: async () => (await import('./completion/command.ts')).completionCommand(programFor),
  }),
);

/** The program with only the named command loaded, or with all if none has that name. */
async function programFor(name = ''): Promise<Command> {
  const program = new Command('tforge')
    .description('With no command: where your tokens went, and what tforge would have saved.')
    .version(manifest.version)
    .enablePositionalOptions()
    .addOption(jsonOption())
    .allowExcessArguments()
    .helpCommand(true)
    .action(async (options, { args: [unknown] }: Command) => {
      if (unknown) throw new Error(`"${unknown}" is not a command. \`tforge --help\` lists them.`);
      await (await import('./commands/overview.ts')).overview(options);
    });
  const named = COMMANDS.get(name);
  for (const load of named ? [named] : COMMANDS.values()) program.addCommand(await load());
  return program;
}

/** These promise to change nothing, or delete files themselves. */
const HANDS_OFF = /^(?:--dry-run|gc|purge|uninstall)$/;

async function main(): Promise<void> {
  const work = (await programFor(process.argv[2])).parseAsync();
  // The day's clean-up comes after the work, but a server may be killed before that ends.
  if (process.argv[2] !== 'mcp') await work;
  if (!process.argv.some((word) => HANDS_OFF.test(word)))
    cleanIfDue(() => join(__dirname, 'cli.cjs'));
  await work;
}

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', () => process.exit());

main().catch((error: Error) => {
  console.error(process.env.TFORGE_DEBUG ? error : `tforge: ${error.message}`);
  process.exitCode = 1;
});
