import { head } from './objects.ts';
import { fieldsOf, type GitOptions, git } from './run.ts';

export interface ChangedFile {
  file: string;
  /** Its name before, if it was renamed. */
  from?: string;
  status: 'added' | 'deleted' | 'renamed' | 'modified';
}

const STATUSES: Record<string, ChangedFile['status']> = { A: 'added', D: 'deleted', R: 'renamed' };

/** The files below a folder that git neither tracks nor ignores, relative to that folder. */
export const untrackedFiles = (root: string): string[] =>
  fieldsOf(git(root, ['ls-files', '--others', '--exclude-standard', '-z']));

/**
 * What differs below a folder between two commits, relative to that folder. With no `to`, the
 * second is the working tree with its new files.
 */
export function differences(
  root: string,
  { from, to, mayFetch }: { from: string; to?: string } & Pick<GitOptions, 'mayFetch'>,
): ChangedFile[] {
  const untracked = to ? [] : untrackedFiles(root);
  const diff = ['diff', '--name-status', '--relative', '-z', '-M', '--no-ext-diff'];
  const fields = fieldsOf(git(root, [...diff, from, ...(to ? [to] : []), '--'], { mayFetch }));
  const files: ChangedFile[] = [];
  for (let at = 0; at < fields.length; ) {
    const status = STATUSES[fields[at++]?.[0] ?? ''] ?? 'modified';
    const earlier = status === 'renamed' ? fields[at++] : undefined;
    files.push({ file: fields[at++] ?? '', from: earlier, status });
  }
  return [...files, ...untracked.map((file) => ({ file, status: 'added' as const }))];
}

/** The files with uncommitted changes. Some may have been deleted. A partial clone may fetch. */
export const changedFiles = (root: string): string[] =>
  differences(root, { from: head(root), mayFetch: true }).map(({ file }) => file);
