import { closeSync, openSync, readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { bytesAt } from '../charges/scan-lines.ts';

const SESSION_LOG = /^(?!agent-).*\.jsonl$|^session-.*\.json$/;
/** What a host keeps beside its sessions' logs. A folder named by an id belongs to one session. */
const ASIDE = /^(subagents|tool-results|tool-outputs|memory|bin|[\da-f]{8}-[\da-f-]{27})$/;
const OPENING_BYTES = 16 * 1024;

/** The sessions' logs in one folder, and the folders in it that may hold more. */
export function listLogFolder(folder: string): { logs: string[]; folders: string[] } {
  const listing = { logs: [] as string[], folders: [] as string[] };
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = folder + sep + entry.name;
    if (SESSION_LOG.test(entry.name)) listing.logs.push(path);
    else if (!entry.isFile() && !ASIDE.test(entry.name)) listing.folders.push(path);
  }
  return listing;
}

/** The folder that a session ran in, if the opening of its log says. */
export function folderOfLog(file: string): string | undefined {
  const fd = openSync(file, 'r');
  try {
    const opening = bytesAt(fd, 0, OPENING_BYTES).toString();
    const quoted = /"cwd": ?("(?:[^"\\\n]|\\["\\/]|\\u[\da-f]{4})+")/i.exec(opening)?.[1];
    return quoted && JSON.parse(quoted);
  } finally {
    closeSync(fd);
  }
}
