export { type ChangedFile, changedFiles, differences, untrackedFiles } from './changes.ts';
export { assertRepository, commitOf, contentsAt, head, idOf } from './objects.ts';
export { fieldsOf, GitError, type GitOptions, git, gitAnswer } from './run.ts';
