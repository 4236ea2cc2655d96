import { closeSync, openSync } from 'node:fs';
import { bytesAt } from '../charges/scan-lines.ts';

const SESSION_LOG = /^(?!agent-).*\.jsonl$|^session-.*\.json$/;
/** What a host keeps beside its sessions' logs. A folder named by an id belongs to one session. */
const ASIDE =
  /^(agent-.*\.jsonl|subagents|tool-results|tool-outputs|memory|bin|[\da-f]{8}-[\da-f-]{27})$/;
const OPENING_BYTES = 16 * 1024;

/** What a name in a host's folder stands for, if it is a session's log or may hold some. */
export function kindOfEntry(name: string): 'log' | 'folder' | undefined {
  if (SESSION_LOG.test(name)) return 'log';
  return ASIDE.test(name) ? undefined : 'folder';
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
