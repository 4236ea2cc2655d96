import { statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { filesIn, olderThan } from '@tf/engine/gc';
import { claudeConfigFolder, projectSlug } from '@tf/transcripts';
import { isStashReadable } from './read-rules.ts';
import { stashFolderOf } from './stash-folder.ts';

export const transcriptFolder = (): string => join(claudeConfigFolder(), 'projects');

export const findStashed = (pattern: string): string[] =>
  filesIn(transcriptFolder(), `*/*/tool-results/${pattern}`);

/**
 * A fork that points to one of these has its own copy. A transcript counts in any project, since
 * the host moves it when its session enters a worktree.
 */
export function orphanedFiles(_keepDays: number, graceDays: number): string[] {
  const sessions = new Set(
    filesIn(transcriptFolder(), '*/*.jsonl').map((file) => basename(file, '.jsonl')),
  );
  const isOrphan = (file: string) => !sessions.has(basename(resolve(file, '../..')));
  return olderThan(findStashed('tf-*').filter(isOrphan), graceDays);
}

export function sessionStash(cwd: string, id?: string): string | undefined {
  if (id !== undefined && !/^[\w-]+$/.test(id)) return undefined;
  const pattern = id ? `*/${id}*.jsonl` : `${projectSlug(cwd)}/*.jsonl`;
  const changedAt = (file: string) => statSync(file).mtimeMs;
  const [latest] = filesIn(transcriptFolder(), pattern).sort((a, b) => changedAt(b) - changedAt(a));
  return latest && stashFolderOf(latest);
}

/** The stash of the session whose agent is running this process, if it can read there. */
export function callersStashFolder(): string | undefined {
  const id = process.env.CLAUDE_CODE_SESSION_ID;
  const folder = id && sessionStash(process.cwd(), id);
  return folder && isStashReadable(folder, process.cwd()) ? folder : undefined;
}
