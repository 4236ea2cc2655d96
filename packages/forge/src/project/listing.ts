import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fieldsOf, gitAnswer } from '@tf/git';
import { isForgesOwn } from '../state/layout.ts';
import { walk } from './files.ts';

const MAX_FILES = 200_000;

/** Without git to say what is ignored, these stand in. */
const NOT_SOURCE = /^(?:\.git|node_modules|\.?venv|__pycache__|target|\.env(?:\..+)?)$/;

/** Undefined where git cannot say: outside a repository, or in a folder that it ignores. */
function listedByGit(root: string): string[] | undefined {
  const args = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const paths = fieldsOf(gitAnswer(root, args));
  if (paths.length === 0) return undefined;
  const modules = existsSync(join(root, '.gitmodules'))
    ? paths.filter((path) => existsSync(join(root, path, '.git')))
    : [];
  return paths.concat(
    modules.flatMap((module) =>
      (listedByGit(join(root, module)) ?? []).map((path) => posix.join(module, path)),
    ),
  );
}

/** The project's files, committed or not, without those that git ignores. */
export function listProject(root: string): Set<string> {
  const listed = listedByGit(root) ?? walk(root, (path) => NOT_SOURCE.test(posix.basename(path)));
  const paths = new Set<string>();
  for (const path of listed) {
    if (!isForgesOwn(path) && !path.split('/').includes('node_modules')) paths.add(path);
    if (paths.size > MAX_FILES) {
      throw new Error(
        `${root} has over ${MAX_FILES} files that git does not ignore. Put the plan in a smaller folder.`,
      );
    }
  }
  return paths;
}
