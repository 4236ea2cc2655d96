import { type ChildProcessWithoutNullStreams, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import spawn from 'cross-spawn';
import { execa } from 'execa';
import { Ends } from './ends.ts';
import { errorCode } from './project/files.ts';

/** How long output may go on after a program has ended. Only a child that escaped can hold it open. */
const DRAIN_MS = 1000;
const KEPT_CHARS = 1 << 20;

/**
 * Is told of each process as it starts and exits, and ends one when asked. Its input closes when
 * the driver dies, even by SIGKILL, and it then ends whatever is left. Programs such as `timeout`
 * start process groups of their own, which only their parents lead to.
 */
const GUARD = `
const { spawnSync } = require('child_process');
const live = new Set();
function end(pid) {
  if (!live.has(pid)) return;
  if (process.platform === 'win32') return spawnSync('taskkill', ['/pid', pid, '/t', '/f'], { windowsHide: true });
  const table = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'pgid='], { encoding: 'utf8' }).stdout ?? '';
  const rows = table.trim().split('\\n').map((row) => row.trim().split(/ +/));
  const groupOf = new Map(rows.map(([id, , group]) => [id, group]));
  const groups = new Set([pid]);
  for (const found of groups) for (const [, parent, group] of rows) if (groupOf.get(parent) === found) groups.add(group);
  for (const group of [...groups].reverse()) if (group > 1) try { process.kill(-group, 'SIGKILL'); } catch {}
}
const orders = { start: (pid) => live.add(pid), exit: (pid) => live.delete(pid), end };
require('readline').createInterface({ input: process.stdin })
  .on('line', (line) => { const [order, pid] = line.split(' '); orders[order](pid); })
  .on('close', () => live.forEach(end));`;

function killTree(pid: number): void {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch (error) {
    // macOS answers EPERM for a group that holds only the dead.
    if (!['ESRCH', 'EPERM'].includes(errorCode(error))) throw error;
  }
}

export interface Command {
  /** A program, or with no `args` a line for the shell. */
  program: string;
  args?: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  input?: string;
  timeoutMs: number;
  /** Of a long output, at least this many characters are kept from each end. */
  keptChars?: number;
  /** Takes the lines of standard output, which are then left out of `output`. True ends the program. */
  onLine?(line: string): boolean;
}

export interface Exit {
  code: number | undefined;
  output: string;
  isTimedOut: boolean;
}

/** Runs programs, each in a process group that ends with it, with the run, or with this process. */
export class Processes {
  readonly #live = new Set<number>();
  readonly #guard = execa(process.execPath, ['-e', GUARD], {
    detached: true,
    windowsHide: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    env: { NODE_OPTIONS: undefined },
    reject: false,
  });

  constructor(private readonly signal: AbortSignal) {
    signal.addEventListener('abort', () => {
      for (const pid of this.#live) this.#end(pid);
    });
  }

  #end(pid: number): void {
    if (this.#guard.stdin.writable) this.#guard.stdin.write(`end ${pid}\n`);
    else killTree(pid);
  }

  async run(command: Command): Promise<Exit> {
    const { program, args, cwd, env, input, timeoutMs, onLine, keptChars = KEPT_CHARS } = command;
    if (this.signal.aborted) return { code: undefined, output: '', isTimedOut: false };
    // This happens twice for each task, and execa would double its cost.
    const options = { cwd, env, shell: !args, detached: true, windowsHide: true };
    const child = spawn(program, args ?? [], options) as ChildProcessWithoutNullStreams;
    const { pid, stdin, stdout, stderr } = child;
    if (pid === undefined) {
      const [error] = await once(child, 'error');
      throw new Error(`Could not start ${program}: ${errorCode(error)}.`);
    }
    this.#live.add(pid);
    this.#guard.stdin.write(`start ${pid}\n`);

    // A program may end without reading its input.
    stdin.on('error', () => {}).end(input);
    const output = new Ends(keptChars);
    for (const stream of onLine ? [stderr] : [stdout, stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => output.add(text));
    }
    if (onLine)
      createInterface({ input: stdout }).on('line', (line) => onLine(line) && killTree(pid));
    let isTimedOut = false;
    let timer = setTimeout(() => {
      isTimedOut = true;
      this.#end(pid);
    }, timeoutMs);
    child.once('exit', () => {
      killTree(pid);
      this.#live.delete(pid);
      this.#guard.stdin.write(`exit ${pid}\n`);
      clearTimeout(timer);
      timer = setTimeout(() => stdout.destroy() && stderr.destroy(), DRAIN_MS);
    });
    const [code] = await once(child, 'close');
    clearTimeout(timer);
    return {
      code: isTimedOut ? undefined : (code ?? undefined),
      output: String(output),
      isTimedOut,
    };
  }

  async close(): Promise<void> {
    this.#guard.stdin.end();
    await this.#guard;
  }
}
