import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { compactCommand } from './commands/compact.ts';
import { configCommand } from './commands/config.ts';
import { doctorCommand } from './commands/doctor.ts';
import { execCommand } from './commands/exec.ts';
import { gcCommand } from './commands/gc.ts';
import { hookCommand } from './commands/hook.ts';
import { initCommand } from './commands/init.ts';
import { leanCommand } from './commands/lean.ts';
import { overview } from './commands/overview.ts';
import { replayCommand } from './commands/replay.ts';
import { showCommand } from './commands/show.ts';
import { terseCommand } from './commands/terse.ts';
import { uninstallCommand } from './commands/uninstall.ts';
import { jsonOption } from './options.ts';

const COMMANDS = [
  initCommand,
  uninstallCommand,
  doctorCommand,
  replayCommand,
  configCommand,
  leanCommand,
  terseCommand,
  showCommand,
  compactCommand,
  execCommand,
  gcCommand,
  hookCommand,
];

const program = new Command('tforge')
  .description('With no command: where your tokens went, and what tforge would have saved.')
  .version(manifest.version)
  .enablePositionalOptions()
  .addOption(jsonOption())
  .allowExcessArguments()
  .helpCommand(true)
  .action((options, { args: [unknown] }: Command) => {
    if (unknown) throw new Error(`"${unknown}" is not a command. \`tforge --help\` lists them.`);
    return overview(options);
  });
for (const command of COMMANDS) program.addCommand(command());

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', () => process.exit());

program.parseAsync().catch((error: Error) => {
  console.error(process.env.TFORGE_DEBUG ? error : `tforge: ${error.message}`);
  process.exitCode = 1;
});
