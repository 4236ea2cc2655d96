import { type GitOptions, git, gitAnswer } from './run.ts';

/** The id of the commit or the tree that a ref names, if it names one. */
export const idOf = (root: string, ref: string, type: 'commit' | 'tree'): string | undefined =>
  gitAnswer(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{${type}}`]);

export const commitOf = (root: string, ref: string): string | undefined =>
  idOf(root, ref, 'commit');

/** The id of the last commit. Before the first, this is the empty tree. */
export const head = (root: string): string =>
  commitOf(root, 'HEAD') ?? git(root, ['hash-object', '-t', 'tree', '--stdin']).toString().trim();

/** Throws git's own words for why a folder is in no repository. */
export const assertRepository = (root: string): void => void git(root, ['rev-parse', '--git-dir']);

/** What each file held in a tree, or nothing if it was not there. */
export function contentsAt(
  root: string,
  tree: string,
  files: readonly string[],
  { mayFetch }: Pick<GitOptions, 'mayFetch'> = {},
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
