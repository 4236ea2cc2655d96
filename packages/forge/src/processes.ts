import { type ChildProcessWithoutNullStreams, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import spawn from 'cross-spawn';
import { execa } from 'execa';
import { errorCode } from './project/files.ts';

/** How long output may go on after a program has ended. Only a child that escaped can hold it open. */
const DRAIN_MS = 1000;
/** Of a long output, this many characters are kept from each end. */
const KEPT_CHARS = 1 << 20;

/**
 * Is told each process id, and then its negative when that has ended. Its input closes when the
 * driver dies, even by SIGKILL, and it then kills whatever is left.
 */
const GUARD = `
const live = new Set();
require('readline').createInterface({ input: process.stdin })
  .on('line', (pid) => (pid > 0 ? live.add(+pid) : live.delete(-pid)))
  .on('close', () => {
    for (const pid of live) {
      if (process.platform === 'win32') require('child_process').spawnSync('taskkill', ['/pid', pid, '/t', '/f'], { windowsHide: true });
      else try { process.kill(-pid, 'SIGKILL'); } catch {}
    }
  });`;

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

class Ends {
  #head = '';
  #tail = '';
  #dropped = 0;

  add(text: string): void {
    if (this.#head.length < KEPT_CHARS) this.#head += text;
    else this.#tail += text;
    if (this.#tail.length < 2 * KEPT_CHARS) return;
    this.#dropped += this.#tail.length - KEPT_CHARS;
    this.#tail = this.#tail.slice(-KEPT_CHARS);
  }

  toString(): string {
    return this.#head + (this.#dropped ? `\n[${this.#dropped} characters cut]\n` : '') + this.#tail;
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
    signal.addEventListener('abort', () => this.#live.forEach(killTree));
  }

  async run({ program, args, cwd, env, input, timeoutMs, onLine }: Command): Promise<Exit> {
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
    this.#guard.stdin.write(`${pid}\n`);

    // A program may end without reading its input.
    stdin.on('error', () => {}).end(input);
    const output = new Ends();
    for (const stream of onLine ? [stderr] : [stdout, stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => output.add(text));
    }
    if (onLine)
      createInterface({ input: stdout }).on('line', (line) => onLine(line) && killTree(pid));
    let isTimedOut = false;
    let timer = setTimeout(() => {
      isTimedOut = true;
      killTree(pid);
    }, timeoutMs);
    child.once('exit', () => {
      killTree(pid);
      this.#live.delete(pid);
      this.#guard.stdin.write(`${-pid}\n`);
      clearTimeout(timer);
      timer = setTimeout(() => stdout.destroy() && stderr.destroy(), DRAIN_MS);
    });
    const [code] = await once(child, 'close');
    clearTimeout(timer);
    return { code: code ?? undefined, output: String(output), isTimedOut };
  }

  async close(): Promise<void> {
    this.#guard.stdin.end();
    await this.#guard;
  }
}
