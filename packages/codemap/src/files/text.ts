import { closeSync, constants, fstatSync, openSync, readFileSync } from 'node:fs';
import type { SkipReason } from '../types.ts';

const SNIFFED_BYTES = 8192;
const MINIFIED = { bytes: 20_000, lineLength: 1000 };
/** A file may have become a link or a pipe since it was listed. Windows has neither flag. */
const FLAGS = constants.O_RDONLY | (constants.O_NOFOLLOW ?? 0) | (constants.O_NONBLOCK ?? 0);

export type Content =
  | { text: string; skipped?: undefined }
  | { text?: undefined; skipped: SkipReason };

const isSystemError = (error: unknown): boolean => error instanceof Error && 'syscall' in error;

/** For a file or folder that may vanish, or be closed to us, at any time. */
export function ifReadable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (isSystemError(error)) return undefined;
    throw error;
  }
}

/** UTF-8, or UTF-16 if a BOM says so. The BOM stays. */
export function decode(bytes: Buffer): Content {
  const isEven = bytes.length % 2 === 0;
  if (isEven && bytes[0] === 0xff && bytes[1] === 0xfe) return { text: bytes.toString('utf16le') };
  if (isEven && bytes[0] === 0xfe && bytes[1] === 0xff)
    return { text: Buffer.from(bytes).swap16().toString('utf16le') };
  if (bytes.subarray(0, SNIFFED_BYTES).includes(0)) return { skipped: 'binary' };
  return { text: bytes.toString() };
}

export function readContent(path: string, maxBytes: number): Content {
  const content = ifReadable((): Content | undefined => {
    const descriptor = openSync(path, FLAGS);
    try {
      const stats = fstatSync(descriptor);
      if (!stats.isFile()) return undefined;
      return stats.size > maxBytes ? { skipped: 'too large' } : decode(readFileSync(descriptor));
    } finally {
      closeSync(descriptor);
    }
  });
  return content ?? { skipped: 'unreadable' };
}

export function isMinified(file: string, text: string): boolean {
  if (/\.min\.[cm]?js$/.test(file)) return true;
  if (text.length < MINIFIED.bytes || !/\.[cm]?js$/.test(file)) return false;
  return text.length / text.split('\n').length > MINIFIED.lineLength;
}
