import { constants } from 'node:os';
import { PassThrough } from 'node:stream';
import { quote } from '@tf/shell';
import { Command } from 'commander';
// Not execa, which takes as long to load as Node takes to start.
import spawn from 'cross-spawn';

/** A server prints a line and then waits, so output is not held past this much silence. */
const IDLE_MS = 3000;
/** Nor past this much time after a line like these, however much the server goes on to log. */
const READY = /\blistening\b|\bready\b|https?:\/\/(?:localhost|127\.0\.0\.1|0\.0\.0\.0)/i;
const READY_WITHIN_BYTES = 4096;
const FORWARDED = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const NOT_FOUND = 127;
const NOT_STARTED = 126;

interface Ending {
  exitCode?: number | null;
  signal?: NodeJS.Signals | null;
  /** Why it could not start. */
  code?: string;
}

async function run(file: string, args: string[]): Promise<void> {
  const child = spawn(file, args, { stdio: ['inherit', 'pipe', 'pipe'] });
  const output = new PassThrough();
  for (const stream of [child.stdout, child.stderr]) stream?.pipe(output, { end: false });
  const ended = new Promise<Ending>((resolve) => {
    child.on('close', (exitCode, signal) => resolve({ exitCode, signal }));
    child.on('error', ({ code }: NodeJS.ErrnoException) => resolve({ code }));
  }).finally(() => output.end());
  process.on('exit', () => child.kill());
  for (const signal of FORWARDED) process.on(signal, () => child.kill(signal));
  // The engine takes a while to load, and the command need not wait for it.
  const { OutputSink } = await import('../output-sink.ts');
  const sink = new OutputSink([file, ...args].map(quote).join(' '));
  let isDue = false;
  const idle = setTimeout(() => {
    isDue = false;
    sink.flush(undefined);
  }, IDLE_MS);
  for await (const chunk of output as AsyncIterable<Buffer>) {
    sink.add(chunk);
    if (!isDue) idle.refresh();
    isDue ||= READY.test(chunk.toString('latin1', 0, READY_WITHIN_BYTES));
  }
  const { exitCode, signal, code } = await ended;
  clearTimeout(idle);
  if (code) {
    console.error(
      `tforge: could not run ${file}: ${code === 'ENOENT' ? 'no such command' : code}.`,
    );
  }
  const unstarted = code === 'ENOENT' ? NOT_FOUND : NOT_STARTED;
  process.exitCode = exitCode ?? (signal ? 128 + constants.signals[signal] : unstarted);
  sink.flush(process.exitCode);
}

export const execCommand = () =>
  new Command('exec')
    .description('run a command, print its output compacted, and keep its exit code')
    .argument('<program>')
    .argument('[args...]')
    .passThroughOptions()
    .action(run);
