import { basename, isAbsolute } from 'node:path';
import { projectOf } from '@tf/memory';
import { entry, type UsageLog } from '@tf/meter/usage';
import { projectSlug } from '@tf/transcripts/charges';
import { folderOfLog } from '@tf/transcripts/sessions';
import { type Folder, folderAt } from '../folder.ts';

/** Not every log says where it ran, so a few are tried. */
const LOGS_TRIED = 3;

const found = new Map<string, Folder>();
const names = new Map<string, string>();

function folderIn(log: string): string | undefined {
  try {
    const folder = folderOfLog(log);
    // One from another system would be taken as below the server's own folder.
    return folder && isAbsolute(folder) ? folder : undefined;
  } catch (error) {
    // The host may delete a log at any moment.
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

/** The folder behind each of the meter's projects, where a log that still exists names it. */
export function foldersOf({ bills, sizes }: UsageLog): ReadonlyMap<string, Folder> {
  const logs = new Map<string, Set<string>>();
  bills.forEach(({ origin, file }) => {
    if (!found.has(origin.project) && sizes.has(file))
      entry(logs, origin.project, () => new Set()).add(file);
  });
  for (const [project, files] of logs) {
    const folders = [...files].slice(-LOGS_TRIED).flatMap((file) => folderIn(file) ?? []);
    const own = folders.find((one) => projectSlug(one) === project);
    if (own) names.set(project, basename(own) || own);
    const cwd = own ?? folders[0];
    if (cwd) found.set(project, folderAt(projectOf(cwd).worktree));
  }
  return found;
}

/** A project's name for people. The meter's own is a whole path with dashes. */
export function projectNamer(log: UsageLog): (project: string) => string {
  foldersOf(log);
  return (project) => names.get(project) ?? project.replace(/^-/, '');
}
