import { existsSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import {
  CHARS_PER_O200K,
  digest,
  fileContext,
  filesIn,
  loadConfigOrOff,
  olderThan,
  rulesFor,
} from '@tf/engine';
import { folders, readText, writePrivate } from '@tf/store';
import { symbolsOf } from './programs.ts';

/** What is kept of a session, so that `show` finds its stash and `gc` knows when it may go. */
interface SessionRecord {
  cwd: string;
  stashFolder: string;
  transcript?: string;
}

export interface SessionPlace {
  id: string;
  cwd: string;
  /** Its own log, in a format that tforge reads. */
  transcript?: string;
  /** Where that log is no file: the host's file that the stash must live as long as. */
  keptIn?: string;
  /** A folder that the agent can read without a prompt, where tforge's own is not one. */
  stashRoot?: string;
  /** The folder of tforge's programs. With none, no saved note is offered. */
  runtime?: string;
}

const recordsFolder = (host: string): string => join(folders().data, 'sessions', host);

/** A host's id may hold anything. */
const safeName = (id: string): string => (/^[\w-]{1,80}$/.test(id) ? id : digest(id));

const recordFile = (host: string, id: string) => join(recordsFolder(host), `${safeName(id)}.json`);

export const isKnownSession = (host: string, id: string): boolean =>
  existsSync(recordFile(host, id));

/** Opens a live session. Undefined if tforge is off, which a broken config also makes it. */
export function openSession(
  host: string,
  { id, cwd, transcript, keptIn, stashRoot, runtime }: SessionPlace,
) {
  const { config } = loadConfigOrOff(cwd);
  if (!config.enabled) return undefined;
  const stashFolder = join(stashRoot ?? recordsFolder(host), safeName(id));
  const context = fileContext({ id, cwd, config, stashFolder, symbolsIn: symbolsOf(runtime) });
  const file = recordFile(host, id);
  const isNew = !existsSync(file);
  if (isNew) {
    const record: SessionRecord = { cwd, stashFolder, transcript: keptIn ?? transcript };
    writePrivate(file, JSON.stringify(record));
    // `gain` counts what the rules add to every request.
    const change = { rules: -Math.round((rulesFor(context)?.length ?? 0) / CHARS_PER_O200K) };
    context.ledger({
      type: 'start',
      host,
      mode: 'hooks',
      prefix: { main: change, subagent: change },
    });
  }
  return { ...context, id, transcript, isNew };
}

export type Session = NonNullable<ReturnType<typeof openSession>>;

function recordsOf(host: string): (SessionRecord & { file: string })[] {
  return filesIn(recordsFolder(host), '*.json').flatMap((file) => {
    try {
      const record: SessionRecord = JSON.parse(readText(file) ?? '');
      return typeof record.stashFolder === 'string' ? [{ ...record, file }] : [];
    } catch {
      // A damaged record costs only the finding of that session's stash by its id.
      return [];
    }
  });
}

/** The sessions of a host that ran in some folders, with all the files that are kept of each. */
export const sessionsIn = (host: string, isWanted: (cwd: string) => boolean) =>
  recordsOf(host)
    .filter(({ cwd }) => isWanted(cwd))
    .map(({ file, stashFolder }) => ({
      id: basename(file, '.json'),
      files: [file, ...filesIn(stashFolder, 'tf-*')],
    }));

/** The stashes of one host's sessions, as the CLI asks for them. */
export function stashesOf(host: string, isGone = (transcript: string) => !existsSync(transcript)) {
  const changedAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return {
    findStashed: (fileName: string): string[] =>
      recordsOf(host)
        .map(({ stashFolder }) => join(stashFolder, fileName))
        .filter((file) => existsSync(file)),

    sessionStash: (cwd: string, id?: string): string | undefined =>
      recordsOf(host)
        .filter((one) => (id ? basename(one.file).startsWith(id) : one.cwd === cwd))
        .map(({ stashFolder }) => stashFolder)
        .sort((a, b) => changedAt(b) - changedAt(a))[0],

    orphanedFiles: (keepDays: number, graceDays: number): string[] =>
      recordsOf(host).flatMap(({ file, stashFolder, transcript }) => {
        const files = [file, ...filesIn(stashFolder, 'tf-*')];
        // All go together, since only the record leads to the rest.
        const isIdle = (days: number) => olderThan(files, days).length === files.length;
        const isOrphaned = transcript ? isGone(transcript) && isIdle(graceDays) : isIdle(keepDays);
        return isOrphaned ? files : [];
      }),
  };
}
