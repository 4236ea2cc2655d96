import { spawnSync } from 'node:child_process';
import { CodeMapError } from '../errors.ts';

const MAX_OUTPUT_BYTES = 2 ** 29;
/** A repository's own settings can name a program to run as its file monitor. */
const SAFELY = ['--no-optional-locks', '--literal-pathspecs', '-c', 'core.fsmonitor=false'];

interface Call {
  input?: string;
  /** A partial clone fetches what it lacks. Unless this is set, it fails instead. */
  mayFetch?: boolean;
}

const run = (cwd: string, args: readonly string[], { input = '', mayFetch }: Call = {}) =>
  spawnSync('git', [...SAFELY, ...args], {
    cwd,
    input,
    env: mayFetch ? process.env : { ...process.env, GIT_ALLOW_PROTOCOL: '' },
    maxBuffer: MAX_OUTPUT_BYTES,
    windowsHide: true,
  });

function git(cwd: string, args: readonly string[], call?: Call): Buffer {
  const { error, status, stdout, stderr } = run(cwd, args, call);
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

/** A repository's settings can name programs that check signatures or compare files. */
const LOG = [
  ...['log', '--no-show-signature', '--no-ext-diff', '--no-textconv', '--no-renames'],
  ...['--no-merges', '--format=', '--name-only', '--relative', '-z'],
];

/** The files of the latest commits, once for each commit. A root with no history has none. */
export const filesCommitted = (root: string, commits: number): string[] =>
  names(run(root, [...LOG, `--max-count=${commits}`]).stdout ?? Buffer.of());

/** What each file held in a tree, or nothing if it was not there. */
export function contentsAt(
  root: string,
  tree: string,
  files: readonly string[],
  { mayFetch }: Pick<Call, 'mayFetch'> = {},
): (Buffer | undefined)[] {
  const input = files.map((file) => `${tree}:./${file}\n`).join('');
  const output = git(root, ['cat-file', '--batch'], { input, mayFetch });
  let at = 0;
  return files.map(() => {
    const start = output.indexOf('\n', at) + 1;
    const [, type, size] = /^\w+ (\w+) (\d+)\n$/.exec(output.toString('utf8', at, start)) ?? [];
    at = size === undefined ? start : start + Number(size) + 1;
    return type === 'blob' ? output.subarray(start, at - 1) : undefined;
  });
}
