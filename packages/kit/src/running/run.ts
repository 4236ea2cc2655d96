import { quote } from '@tf/shell';
import { isRunnable } from './programs.ts';

const DEFAULT_TIMEOUT_SECONDS = 600;

/** The output is stashed, and a failure may be anywhere in it. */
const KEPT_CHARS = 16 * 2 ** 20;

/** Colour and a package manager's news are of no use to a model. */
const QUIET = { NO_COLOR: '1', FORCE_COLOR: undefined, npm_config_update_notifier: 'false' };

export interface RunOptions {
  cwd: string;
  timeoutSeconds?: number;
  input?: string;
  env?: Record<string, string>;
  /** Takes the lines of standard output, which are then left out of `output`. */
  onLine?(line: string): void;
}

export interface Ran {
  command: string;
  status: 'passed' | 'failed' | 'timed out' | 'missing';
  exitCode?: number;
  seconds: number;
  output: string;
}

/** A program with its arguments, or a line for the shell. */
export type Command = readonly string[] | string;

const commandLine = (command: Command): string =>
  typeof command === 'string' ? command : command.map(quote).join(' ');

/** What follows `--`. One word with a space in it is a line that the caller quoted for a shell. */
export function commandFrom(words: readonly string[]): Command {
  const [first = ''] = words;
  return words.length === 1 && /\s/.test(first) ? first : words;
}

/** Runs a command with no terminal and no input, and leaves none of its children behind. */
export async function run(command: Command, options: RunOptions): Promise<Ran> {
  const { cwd, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS, input, onLine } = options;
  const [program = '', ...args] = typeof command === 'string' ? [command] : command;
  const isLine = typeof command === 'string';
  const shown = { command: commandLine(command), seconds: 0, output: '' };
  if (!isLine && !isRunnable(program, cwd)) return { ...shown, status: 'missing' };

  const takeLine = (line: string) => {
    onLine?.(line);
    return false;
  };
  const { Processes } = await import('../heavy/processes.ts');
  const processes = new Processes(new AbortController().signal);
  const start = performance.now();
  const { code, output, isTimedOut } = await processes
    .run({
      program,
      args: isLine ? undefined : args,
      cwd,
      env: { ...process.env, PWD: cwd, ...QUIET, ...options.env },
      input,
      timeoutMs: timeoutSeconds * 1000,
      keptChars: KEPT_CHARS,
      onLine: onLine && takeLine,
    })
    .finally(() => processes.close());
  const seconds = Math.round((performance.now() - start) / 100) / 10;
  const status = isTimedOut ? 'timed out' : code === 0 ? 'passed' : 'failed';
  return { ...shown, status, exitCode: code, seconds, output };
}

/** A program's standard output. Anything but success is an error that quotes the program. */
export async function outputOf(command: readonly string[], options: RunOptions): Promise<string> {
  const lines: string[] = [];
  const ran = await run(command, { ...options, onLine: (line) => lines.push(line) });
  if (ran.status === 'passed') return lines.join('\n');
  const said = (ran.output.trim() || lines.join('\n')).split('\n').slice(-12).join('\n');
  throw new Error(`${verdictOf(ran)}\n${said}`.trim());
}

export function verdictOf({ command, status, exitCode, seconds }: Ran): string {
  const verdicts: Record<Ran['status'], string> = {
    passed: `passed: ${command}`,
    failed: `FAILED (${exitCode === undefined ? 'killed' : `exit ${exitCode}`}): ${command}`,
    'timed out': `TIMED OUT after ${seconds} s, and stopped: ${command}`,
    missing: `NOT RUN, as ${command.split(' ', 1)} is not installed or not on PATH: ${command}`,
  };
  return verdicts[status];
}
