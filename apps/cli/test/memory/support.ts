import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { transcript } from '@tf/bench';

export const logOf = (sandbox, id) => join(sandbox.home, '.claude', 'projects', 'p', `${id}.jsonl`);

/** Adds turns to a session's transcript. */
export function record(sandbox, id, turns, recording = {}) {
  if (!existsSync(logOf(sandbox, id))) sandbox.write(logOf(sandbox, id), '');
  appendFileSync(logOf(sandbox, id), transcript(turns, { cwd: sandbox.project, ...recording }));
}

export const configure = (sandbox, memory) =>
  sandbox.write(join(sandbox.env.TFORGE_HOME, 'config.json'), { memory });

export const git = (sandbox, ...args) =>
  sandbox.run('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args]);

export async function repository(sandbox) {
  await git(sandbox, 'init');
  await git(sandbox, 'commit', '--allow-empty', '-m', 'Begin');
  return sandbox;
}

/** What a command prints, on either stream. */
export async function say(sandbox, ...args) {
  const { stdout, stderr } = await sandbox.tforge(args);
  return stdout + stderr;
}
