import { spawnSync } from 'node:child_process';
import { CodeMapError } from '../errors.ts';

const MAX_OUTPUT_BYTES = 2 ** 29;
/** A repository's own settings can name a program to run as its file monitor. */
const SAFELY = ['--no-optional-locks', '--literal-pathspecs', '-c', 'core.fsmonitor=false'];

const run = (cwd: string, args: readonly string[], input = '') =>
  spawnSync('git', [...SAFELY, ...args], {
    cwd,
    input,
    maxBuffer: MAX_OUTPUT_BYTES,
    windowsHide: true,
  });

function git(cwd: string, args: readonly string[], input?: string): Buffer {
  const { error, status, stdout, stderr } = run(cwd, args, input);
  if (status === 0) return stdout;
  const cause = error?.message ?? stderr.toString().trim().split('\n')[0];
  throw new CodeMapError('git', `git failed in ${cwd}: ${cause}`);
}

const names = (output: Buffer): string[] => output.toString().split('\0').filter(Boolean);

export const isTracked = (folder: string, name: string): boolean =>
  run(folder, ['ls-files', '--error-unmatch', '--', name]).status === 0;

/** The tree that a ref names. Before the first commit, `HEAD` is the empty one. */
export function treeOf(root: string, ref: string): string {
  git(root, ['rev-parse', '--git-dir']);
  const { status, stdout } = run(root, [
    'rev-parse',
    '--verify',
    '--end-of-options',
    `${ref}^{tree}`,
  ]);
  if (status === 0) return stdout.toString().trim();
  if (ref === 'HEAD') return git(root, ['hash-object', '-t', 'tree', '--stdin']).toString().trim();
  throw new CodeMapError('git', `"${ref}" is not a commit, branch or tag in ${root}.`);
}

/** The files below a root that differ from a tree or are untracked, relative to that root. */
export const filesChangedSince = (root: string, tree: string): string[] => [
  ...names(git(root, ['diff-index', '--name-only', '--relative', '-z', tree, '--'])),
  ...names(git(root, ['ls-files', '--others', '--exclude-standard', '-z'])),
];

/** What each file held in a tree, or nothing if it was not there. */
export function contentsAt(
  root: string,
  tree: string,
  files: readonly string[],
): (Buffer | undefined)[] {
  const output = git(
    root,
    ['cat-file', '--batch'],
    files.map((file) => `${tree}:./${file}\n`).join(''),
  );
  let at = 0;
  return files.map(() => {
    const start = output.indexOf('\n', at) + 1;
    const [, type, size] = /^\w+ (\w+) (\d+)\n$/.exec(output.toString('utf8', at, start)) ?? [];
    at = size === undefined ? start : start + Number(size) + 1;
    return type === 'blob' ? output.subarray(start, at - 1) : undefined;
  });
}
