import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { execa } from 'execa';
import { isForgesOwn } from '../state/layout.ts';
import { walk } from './files.ts';

const MAX_FILES = 200_000;

/** Without git to say what is ignored, these stand in. */
const NOT_SOURCE = /^(?:\.git|node_modules|\.?venv|__pycache__|target|\.env(?:\..+)?)$/;

/** Undefined where git cannot say: outside a repository, or in a folder that it ignores. */
async function listedByGit(root: string): Promise<string[] | undefined> {
  const args = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const { stdout, failed } = await execa('git', args, {
    cwd: root,
    reject: false,
    windowsHide: true,
  });
  if (failed || !stdout) return undefined;
  const paths = stdout.split('\0').filter(Boolean);
  const modules = existsSync(join(root, '.gitmodules'))
    ? paths.filter((path) => existsSync(join(root, path, '.git')))
    : [];
  const inner = await Promise.all(
    modules.map(async (module) =>
      ((await listedByGit(join(root, module))) ?? []).map((path) => posix.join(module, path)),
    ),
  );
  return paths.concat(inner.flat());
}

/** The project's files, committed or not, without those that git ignores. */
export async function listProject(root: string): Promise<Set<string>> {
  const listed =
    (await listedByGit(root)) ?? walk(root, (path) => NOT_SOURCE.test(posix.basename(path)));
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
