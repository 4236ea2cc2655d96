import { existsSync, linkSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { writePrivate } from '@tf/store';
import * as z from 'zod';
import { errorCode } from '../project/files.ts';
import { readJson } from './json.ts';
import { forgePath } from './layout.ts';

const holderSchema = z.object({ pid: z.int().positive(), birth: z.number(), root: z.string() });

/** Boot time, worked out from the clock, drifts as the clock is set. */
const BOOT_SLACK_S = 600;
const HAS_PROC = process.platform === 'linux';

/**
 * A number that tells a live process from a later one with the same id: when it started on Linux,
 * and when the machine did elsewhere. Undefined for a dead one.
 */
function birthOf(pid: number): number | undefined {
  try {
    if (!HAS_PROC) return process.kill(pid, 0) && Date.now() / 1000 - uptime();
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return fields[0] === 'Z' ? undefined : Number(fields[19]);
  } catch (error) {
    if (['ENOENT', 'ESRCH', 'EPERM'].includes(errorCode(error))) return undefined;
    throw error;
  }
}

const lockFolder = (root: string): string => forgePath(root, 'state', 'lock');

function newestLock(root: string): number {
  const names = existsSync(lockFolder(root)) ? readdirSync(lockFolder(root)) : [];
  return Math.max(0, ...names.filter((name) => /^\d+$/.test(name)).map(Number));
}

/** The id of the process that is running this project's plan, if one is. */
export function activePid(root: string, lock = newestLock(root)): number | undefined {
  const holder = readJson(holderSchema, join(lockFolder(root), String(lock)));
  // A folder that was copied during a run has a lock that is not its own.
  const birth = holder?.root === root ? birthOf(holder.pid) : undefined;
  if (!holder || birth === undefined) return undefined;
  return Math.abs(birth - holder.birth) <= (HAS_PROC ? 0 : BOOT_SLACK_S) ? holder.pid : undefined;
}

export class AlreadyRunningError extends Error {
  constructor(readonly pid: number) {
    super(
      `A run is already in progress here (process ${pid}). Use \`tforge wait\` or \`tforge stop\`.`,
    );
  }
}

/**
 * Takes the project's lock, and returns its release. Locks are numbered, and a dead one is not
 * removed but outnumbered, so that of two runs that find it together only one goes on.
 */
export function takeLock(root: string): () => void {
  const fileOf = (name: string | number) => join(lockFolder(root), String(name));
  const last = newestLock(root);
  const pid = activePid(root, last);
  if (pid !== undefined) throw new AlreadyRunningError(pid);
  const draft = fileOf(`draft-${process.pid}`);
  writePrivate(draft, JSON.stringify({ pid: process.pid, birth: birthOf(process.pid), root }));
  try {
    linkSync(draft, fileOf(last + 1));
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
    return takeLock(root);
  } finally {
    rmSync(draft, { force: true });
  }
  if (newestLock(root) !== last + 1) return takeLock(root);
  rmSync(fileOf(last), { force: true });
  return () => writePrivate(fileOf(last + 1), '{}');
}
