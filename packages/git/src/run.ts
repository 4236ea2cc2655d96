import { spawnSync } from 'node:child_process';

const MAX_OUTPUT_BYTES = 2 ** 29;

/** A repository's own settings can name programs to run: its file monitor and its signature check. */
const SAFELY = [
  ...['--no-optional-locks', '--literal-pathspecs'],
  ...['-c', 'core.fsmonitor=', '-c', 'log.showSignature=false'],
];

export interface GitOptions {
  input?: string;
  /** A partial clone fetches what it lacks. Unless this is set, it fails instead. */
  mayFetch?: boolean;
  timeoutMs?: number;
}

export class GitError extends Error {
  override name = 'GitError';
}

const run = (cwd: string, args: readonly string[], options: GitOptions = {}) =>
  spawnSync('git', [...SAFELY, ...args], {
    cwd,
    input: options.input ?? '',
    env: options.mayFetch ? process.env : { ...process.env, GIT_ALLOW_PROTOCOL: '' },
    timeout: options.timeoutMs,
    maxBuffer: MAX_OUTPUT_BYTES,
    windowsHide: true,
  });

/** What git prints. A failure is a `GitError`. */
export function git(cwd: string, args: readonly string[], options?: GitOptions): Buffer {
  const { error, status, stdout, stderr } = run(cwd, args, options);
  if (status === 0) return stdout;
  const cause = error?.message ?? stderr.toString().trim().split('\n')[0];
  throw new GitError(`git failed in ${cwd}: ${cause}`);
}

/** What git prints, without its last line break. Undefined if git fails, is missing or is too slow. */
export function gitAnswer(
  cwd: string,
  args: readonly string[],
  options?: GitOptions,
): string | undefined {
  const { status, stdout } = run(cwd, args, options);
  return status === 0 ? stdout.toString().replace(/\n$/, '') : undefined;
}

/** The fields of what git prints with `-z`. */
export const fieldsOf = (output: Buffer | string = ''): string[] =>
  output.toString().split('\0').filter(Boolean);
