import { spawnSync } from 'node:child_process';

const MAX_OUTPUT_BYTES = 2 ** 29;
/** A repository's own settings can name a program to run as its file monitor. */
const SAFELY = ['--no-optional-locks', '-c', 'core.fsmonitor=false'];

const OFFLINE = { GIT_ALLOW_PROTOCOL: '' };

const attempt = (cwd: string, args: string[], input = '', env = {}) =>
  spawnSync('git', [...SAFELY, ...args], {
    cwd,
    input,
    env: { ...process.env, ...env },
    maxBuffer: MAX_OUTPUT_BYTES,
    windowsHide: true,
  });

export function git(cwd: string, args: string[], input?: string, env?: object): Buffer {
  const { error, status, stdout, stderr } = attempt(cwd, args, input, env);
  if (status === 0) return stdout;
  throw new Error(
    `git failed in ${cwd}: ${error?.message ?? stderr.toString().trim().split('\n')[0]}`,
  );
}

/** The line that git prints, or nothing if it has no answer. */
export function gitAnswer(cwd: string, args: string[]): string | undefined {
  const { status, stdout } = attempt(cwd, args);
  return status === 0 ? stdout.toString().trim() : undefined;
}

export const commitOf = (root: string, ref: string): string | undefined =>
  gitAnswer(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);

/** Before the first commit, this is the empty tree. */
export const head = (root: string): string =>
  commitOf(root, 'HEAD') ?? git(root, ['hash-object', '-t', 'tree', '--stdin']).toString().trim();

const names = (output: Buffer): string[] => output.toString().split('\0').filter(Boolean);

export interface ChangedFile {
  file: string;
  /** Its name before, if it was renamed. */
  from?: string;
  status: 'added' | 'deleted' | 'renamed' | 'modified';
}

const STATUSES: Record<string, ChangedFile['status']> = { A: 'added', D: 'deleted', R: 'renamed' };

/** What differs between two commits. With no `to`, that is the working tree with its new files. */
export function differences(
  root: string,
  from: string,
  to?: string,
  mayFetch = false,
): ChangedFile[] {
  const untracked = to
    ? []
    : names(git(root, ['ls-files', '--others', '--exclude-standard', '-z']));
  const fields = names(
    git(
      root,
      ['diff', '--name-status', '-z', '-M', '--no-ext-diff', from, ...(to ? [to] : []), '--'],
      '',
      mayFetch ? {} : OFFLINE,
    ),
  );
  const files: ChangedFile[] = [];
  for (let at = 0; at < fields.length; ) {
    const status = STATUSES[fields[at++]?.[0] ?? ''] ?? 'modified';
    const earlier = status === 'renamed' ? fields[at++] : undefined;
    files.push({ file: fields[at++] ?? '', from: earlier, status });
  }
  return [...files, ...untracked.map((file) => ({ file, status: 'added' as const }))];
}

/** The files with uncommitted changes, from the root. Some may have been deleted. */
export const changedFiles = (root: string): string[] =>
  differences(root, head(root), undefined, true).map(({ file }) => file);
