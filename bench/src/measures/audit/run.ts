import { execa } from 'execa';
import { type Sandbox, TFORGE } from '../../harness/sandbox.ts';

/** Runs a program in a folder, with nothing of this machine's environment. */
export const runIn = (sandbox: Sandbox, cwd: string, program: string, args: string[], env = {}) =>
  execa(process.execPath, [program, ...args], {
    cwd,
    env: { ...sandbox.env, ...env },
    extendEnv: false,
    stdin: 'ignore',
    reject: false,
  });

/** The JSON that a program prints. Peers exit with 1 when they find something. */
export function jsonOf<Data>({ stdout, stderr, command }: Awaited<ReturnType<typeof runIn>>): Data {
  // A project's settings file may print lines of its own first.
  const start = stdout.search(/^(?:\{|\[\]?$)/m);
  if (start === -1) throw new Error(`${command} failed: ${stderr}`);
  return JSON.parse(stdout.slice(start));
}

export const asking =
  (sandbox: Sandbox, cwd: string) =>
  async <Result>(...args: string[]): Promise<Result[]> =>
    jsonOf<{ results: Result[] }>(await runIn(sandbox, cwd, TFORGE, [...args, '--json'])).results;
