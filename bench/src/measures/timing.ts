import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { type Sandbox, TFORGE } from '../harness/sandbox.ts';

export interface Cost {
  wallMs: number;
  /** Of all threads, and of a whole run's children too. */
  cpuMs: number;
  /** Peak memory, in MiB. */
  megabytes?: number;
  stdout: string;
}

export interface Launch {
  input?: string;
  cwd?: string;
  env?: Record<string, string>;
  /** Exit code 1 is an answer, as when a check finds something. */
  mayFail?: boolean;
  /** Also take the peak memory, which needs GNU time. */
  hasPeak?: boolean;
}

/** The shell's clock leaves out what it takes this large process to start a child. */
const TIMED = 'TIMEFORMAT="%3R %3U %3S"; { time "$@" 2>&3; } 3>&2 2>"$0"';

const numbersIn = (file: string): number[] =>
  (readFileSync(file, 'utf8').trim().split('\n').at(-1) ?? '').split(' ').map(Number);

/** Runs a program in a sandbox, with nothing of this machine's environment. It throws on a failure. */
export async function costOf(sandbox: Sandbox, argv: string[], launch: Launch = {}): Promise<Cost> {
  const { input, cwd = sandbox.project, env, mayFail } = launch;
  const [times, peak] = [join(sandbox.root, 'times'), join(sandbox.root, 'peak')];
  const hasPeak = launch.hasPeak && process.platform === 'linux';
  const meter = hasPeak ? ['env', 'time', '-o', peak, '-f', '%M'] : [];
  const { stdout, stderr, exitCode } = await execa(
    'bash',
    ['--norc', '-c', TIMED, times, ...meter, ...argv],
    {
      cwd,
      env: { ...sandbox.env, ...env },
      extendEnv: false,
      reject: false,
      maxBuffer: 2 ** 30,
      ...(input === undefined ? { stdin: 'ignore' } : { input }),
    },
  );
  if (exitCode !== 0 && !(mayFail && exitCode === 1))
    throw new Error(`${argv.join(' ').slice(-200)} failed: ${stderr || stdout}`);
  const [wall = 0, user = 0, system = 0] = numbersIn(times);
  const megabytes = hasPeak ? Math.round((numbersIn(peak)[0] ?? 0) / 1024) : undefined;
  return { wallMs: wall * 1000, cpuMs: (user + system) * 1000, megabytes, stdout };
}

export const tforge = (sandbox: Sandbox, args: string[], launch?: Launch): Promise<Cost> =>
  costOf(sandbox, [process.execPath, TFORGE, ...args], launch);

/** The CPU time that a running process has taken, where the system tells it. */
function cpuMsOf(pid: number): number | undefined {
  const threads = `/proc/${pid}/task`;
  if (!existsSync(threads)) return undefined;
  const spent = readdirSync(threads).map((id) => numbersIn(`${threads}/${id}/schedstat`)[0] ?? 0);
  return spent.reduce((sum, nanoseconds) => sum + nanoseconds) / 1e6;
}

/** A call to a process that runs already, or that the call starts. */
export async function costOfCall(
  pidOf: () => number | undefined,
  call: () => Promise<string>,
): Promise<Cost> {
  const spent = () => cpuMsOf(pidOf() ?? 0);
  const [before = 0, start] = [spent(), performance.now()];
  const stdout = await call();
  const wallMs = performance.now() - start;
  const after = spent();
  return { wallMs, cpuMs: after === undefined ? wallMs : Math.max(0, after - before), stdout };
}

/** The JSON that a program printed. A project's settings file may print lines of its own first. */
export const jsonOf = <Data>({ stdout }: Cost): Data =>
  JSON.parse(stdout.slice(stdout.search(/^(?:\{|\[\]?$)/m)));
