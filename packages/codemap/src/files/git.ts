import {
  assertRepository,
  contentsAt,
  fieldsOf,
  GitError,
  git,
  gitAnswer,
  head,
  idOf,
  untrackedFiles,
} from '@tf/git';
import { CodeMapError } from '../errors.ts';

/** A caller of the map has one class of refusal to catch. */
function refusing<Result>(ask: () => Result): Result {
  try {
    return ask();
  } catch (error) {
    throw error instanceof GitError ? new CodeMapError('git', error.message) : error;
  }
}

export const isTracked = (folder: string, name: string): boolean =>
  gitAnswer(folder, ['ls-files', '--error-unmatch', '--', name]) !== undefined;

/** The tree that a ref names. Before the first commit, `HEAD` is the empty one. */
export const treeOf = (root: string, ref: string): string =>
  refusing(() => {
    assertRepository(root);
    const tree = ref === 'HEAD' ? head(root) : idOf(root, ref, 'tree');
    if (tree) return tree;
    throw new CodeMapError('git', `"${ref}" is not a commit, branch or tag in ${root}.`);
  });

/** The files below a root that may differ from a tree or are untracked, relative to that root. */
export const filesChangedSince = (root: string, tree: string): string[] =>
  refusing(() => [
    ...fieldsOf(git(root, ['diff-index', '--name-only', '--relative', '-z', tree, '--'])),
    ...untrackedFiles(root),
  ]);

export const contentsIn = (root: string, tree: string, files: readonly string[]) =>
  refusing(() => contentsAt(root, tree, files));

/** A repository's settings can name programs that compare files. */
const LOG = [
  ...['log', '--no-ext-diff', '--no-textconv', '--no-renames'],
  ...['--no-merges', '--format=', '--name-only', '--relative', '-z'],
];

/** The files of the latest commits, once for each commit. A root with no history has none. */
export const filesCommitted = (root: string, commits: number): string[] =>
  fieldsOf(gitAnswer(root, [...LOG, `--max-count=${commits}`]));
