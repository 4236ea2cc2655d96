import {
  chmodSync,
  chownSync,
  closeSync,
  existsSync,
  fstatSync,
  lstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readlinkSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { codeOf, explained } from './failures.ts';
import { ownedName, sweepOwned } from './owners.ts';
import { pause } from './pause.ts';

export const OWNER_ONLY = 0o600;
const DRAFT = 'tf-draft-';
const NEWLINE = 0x0a;
const RENAME_PATIENCE_MS = 2000;

type Content = string | Uint8Array;

interface WriteOptions {
  /** Whether it must outlast a power cut, which costs a wait for the disk. */
  isDurable?: boolean;
}

/** A file's new content, written whole beside it. */
export interface StagedFile {
  /** Puts it in the file's place, in one step that needs no more space. */
  commit(): void;
  discard(): void;
}

function makeFolder(folder: string, mode?: number): void {
  try {
    mkdirSync(folder, { recursive: true, mode });
  } catch (error) {
    if (codeOf(error) !== 'ENOENT' || dirname(folder) === folder) throw error;
    // Node says this of a full or read-only disk too. One step at a time gives the true cause.
    makeFolder(dirname(folder), mode);
    mkdirSync(folder, { mode });
  }
}

export const makePrivateFolder = (folder: string): void => makeFolder(folder, 0o700);

/** A file's text, or undefined if there is no such file. */
export function readText(file: string): string | undefined {
  try {
    return readFileSync(file, 'utf8');
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

/** Where a file that does not exist would be made, which a symlink may say. */
function placeOfNew(file: string): string {
  if (!lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return file;
  return placeOfNew(resolve(realpathSync.native(dirname(file)), readlinkSync(file)));
}

/** Windows refuses while a reader or a virus scanner has either file open. */
function rename(draft: string, target: string): void {
  for (let deadline: number | undefined; ; pause()) {
    try {
      renameSync(draft, target);
      return;
    } catch (error) {
      const isHeld = process.platform === 'win32' && /^E(?:PERM|ACCES|BUSY)$/.test(codeOf(error));
      deadline ??= performance.now() + RENAME_PATIENCE_MS;
      if (!isHeld || performance.now() > deadline) throw error;
    }
  }
}

/** write-file-atomic ignores a short write, so on a full disk it would put half a file in place. */
function stage(file: string, write: (draft: string, old: Stats | undefined) => void): StagedFile {
  const old = statSync(file, { throwIfNoEntry: false });
  // A rename would put a file in the place of a pipe or a device.
  if (old && !old.isFile()) throw new Error(`${file} is not an ordinary file. Name one.`);
  const target = old ? realpathSync.native(file) : placeOfNew(file);
  const draft = join(dirname(target), ownedName(DRAFT));
  const discard = () => {
    if (existsSync(draft)) rmSync(draft);
  };
  const orDiscard = (step: () => void) => {
    try {
      step();
    } catch (error) {
      discard();
      throw explained(file, error);
    }
  };
  orDiscard(() => write(draft, old));
  return { commit: () => orDiscard(() => rename(draft, target)), discard };
}

/** Writes one of tforge's own files, whole or not at all. Hooks call this, so it does not sync. */
export function writePrivate(file: string, content: Content, options: WriteOptions = {}): void {
  stage(file, (draft) => {
    makePrivateFolder(dirname(draft));
    writeFileSync(draft, content, { mode: OWNER_ONLY, flush: options.isDurable ?? false });
  }).commit();
}

function chownIfAllowed(draft: string, uid: number, gid: number): void {
  try {
    chownSync(draft, uid, gid);
  } catch (error) {
    // Only root can give a file away, and some file systems have no owners.
    if (!['EPERM', 'EINVAL', 'ENOSYS', 'ENOTSUP'].includes(codeOf(error))) throw error;
  }
}

function keepAccess(draft: string, { uid, gid, mode }: Stats): void {
  // Apart, so that a colleague's file keeps the group through which both can write it.
  chownIfAllowed(draft, -1, gid);
  chownIfAllowed(draft, uid, -1);
  if (statSync(draft).mode !== mode) chmodSync(draft, mode);
}

/** Removes what killed writers left in a folder. */
export function removeDrafts(folder: string): void {
  if (existsSync(folder)) sweepOwned(folder, DRAFT);
}

/** Readies the replacing of a user's file, through any symlink and keeping its mode. */
export const stageUserFile = (file: string, content: Content, options: WriteOptions = {}) =>
  stage(file, (draft, old) => {
    makeFolder(dirname(draft));
    removeDrafts(dirname(draft));
    writeFileSync(draft, content, { mode: old?.mode, flush: options.isDurable ?? true });
    if (old) keepAccess(draft, old);
  });

/** Replaces a user's file durably, whole or not at all. */
export function writeUserFile(file: string, content: Content, options?: WriteOptions): void {
  stageUserFile(file, content, options).commit();
}

function endsMidLine(descriptor: number): boolean {
  const { size } = fstatSync(descriptor);
  const last = new Uint8Array(1);
  return size > 0 && readSync(descriptor, last, 0, 1, size - 1) === 1 && last[0] !== NEWLINE;
}

/** Adds a line. One that a kill or a full disk cut short does not take the next with it. */
export function appendPrivate(file: string, line: string): void {
  try {
    makePrivateFolder(dirname(file));
    const descriptor = openSync(file, 'a+', OWNER_ONLY);
    try {
      writeFileSync(descriptor, `${endsMidLine(descriptor) ? '\n' : ''}${line}\n`);
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    throw explained(file, error);
  }
}
