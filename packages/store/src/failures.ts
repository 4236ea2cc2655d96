const FULL = 'the disk is full. Free some space and try again';
const CLOSED = 'it or its folder is read-only. Make it writable and try again';

/** What keeps a file from being written, by the system's code or SQLite's. */
const OBSTACLES: [code: RegExp, obstacle: string][] = [
  [/^(?:ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR_SHMSIZE)$/, FULL],
  [/^(?:EROFS|EACCES|EPERM|SQLITE_READONLY)/, CLOSED],
  [/^SQLITE_(?:BUSY|PROTOCOL)/, 'another program keeps it locked. Close that one and try again'],
  [/^SQLITE_(?:CANTOPEN|IOERR)/, 'its disk is full, read-only or failing. Mend that and try again'],
];

export const codeOf = (error: unknown): string =>
  String((error as { code?: unknown } | null)?.code ?? '');

const obstacleIn = (error: unknown): string | undefined =>
  OBSTACLES.find(([code]) => code.test(codeOf(error)))?.[1];

/** The file is sound, but for now it cannot be changed: it is locked, read-only or out of space. */
export const isUnwritable = (error: unknown): boolean => obstacleIn(error) !== undefined;

/** The same failure, with a message that names the file, the cause and the fix. */
export function explained(file: string, cause: unknown): unknown {
  const obstacle = obstacleIn(cause);
  if (!obstacle || (cause as Error).cause) return cause;
  const error = new Error(`${file} could not be written: ${obstacle}.`, { cause });
  return Object.assign(error, { code: codeOf(cause) });
}

/** For a write that only saves time or adds a nicety, which is no reason for the work to fail. */
export function ifWritable<Result>(write: () => Result): Result | undefined {
  try {
    return write();
  } catch (error) {
    if (!isUnwritable(error)) throw error;
    return undefined;
  }
}
