import { Command, InvalidArgumentError } from 'commander';
import { OutputSink } from '../output-sink.ts';

function parseExitCode(typed: string): number {
  if (!/^-?\d+$/.test(typed)) throw new InvalidArgumentError('Use a whole number.');
  return Number(typed);
}

async function run({ command, exitCode }: { command: string; exitCode?: number }): Promise<void> {
  if (process.stdin.isTTY) throw new Error('Pipe the output in, or use `tforge exec -- COMMAND`.');
  const sink = new OutputSink(command);
  for await (const chunk of process.stdin) sink.add(chunk);
  sink.flush(exitCode);
}

export const compactCommand = () =>
  new Command('compact')
    .description("compact stdin as a command's output")
    .requiredOption('--command <line>', 'the command that printed it')
    .option('--exit-code <n>', "that command's exit code", parseExitCode)
    .action(run);
