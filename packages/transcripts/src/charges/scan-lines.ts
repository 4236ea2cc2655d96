import { readSync } from 'node:fs';
import { MAX_LINE_BYTES } from '../lines.ts';
import type { ChargeReader } from './charge.ts';

const CHUNK_BYTES = 512 * 1024;
const NEWLINE = 10;

let scratch: Buffer | undefined;

/** Bytes of a file. Up to a chunk of them share one buffer, which the next call overwrites. */
export function bytesAt(fd: number, from: number, length: number): Buffer {
  scratch ??= Buffer.allocUnsafeSlow(CHUNK_BYTES);
  const buffer = length > CHUNK_BYTES ? Buffer.allocUnsafeSlow(length) : scratch;
  return buffer.subarray(0, readSync(fd, buffer, 0, length, from));
}

function isWholeJson(line: Buffer): boolean {
  try {
    return typeof JSON.parse(line.toString()) === 'object';
  } catch {
    return false;
  }
}

/** Hands a reader the lines that it wants, and leaves the others as bytes. */
export class LineScanner {
  skipped = 0;

  constructor(
    private readonly fd: number,
    private readonly size: number,
    private readonly reader: ChargeReader,
  ) {}

  /** Returns where to go on from, which is before a last line that is still being written. */
  scan(from: number): number {
    let offset = from;
    while (offset < this.size) {
      const chunk = this.#chunkAt(offset);
      const whole = chunk.lastIndexOf(NEWLINE) + 1;
      if (whole > 0) this.#readLines(chunk.subarray(0, whole));
      const next = whole > 0 ? offset + whole : this.#readLoneLine(offset);
      if (next === offset) break;
      offset = next;
    }
    return offset;
  }

  #chunkAt(offset: number): Buffer {
    return bytesAt(this.fd, offset, Math.min(CHUNK_BYTES, this.size - offset));
  }

  #readLines(lines: Buffer): void {
    const { marker } = this.reader;
    for (let from = 0; from < lines.length; ) {
      const hit = marker ? lines.indexOf(marker, from) : from;
      if (hit === -1) return;
      const start = marker ? lines.lastIndexOf(NEWLINE, hit) + 1 : from;
      const end = lines.indexOf(NEWLINE, hit);
      if (end > start + 1) this.#read(lines.subarray(start, end), hit - start);
      from = end + 1;
    }
  }

  /** A line that is longer than a chunk, or has no ending. It is held only if it is wanted. */
  #readLoneLine(start: number): number {
    const { marker } = this.reader;
    let isWanted = !marker;
    let end = start;
    let isEnded = false;
    for (let offset = start; !isEnded; offset = end - (marker?.length ?? 0)) {
      const chunk = this.#chunkAt(offset);
      const newline = chunk.indexOf(NEWLINE);
      isEnded = newline !== -1;
      const part = isEnded ? chunk.subarray(0, newline) : chunk;
      isWanted ||= part.includes(marker ?? '');
      end = offset + part.length;
      if (chunk.length < CHUNK_BYTES) break;
    }
    const line =
      isWanted && end - start <= MAX_LINE_BYTES ? bytesAt(this.fd, start, end - start) : undefined;
    if (!isEnded && !(line && isWholeJson(line))) return start;
    if (line) this.#read(line, marker ? line.indexOf(marker) : 0);
    else if (isWanted) this.skipped++;
    return isEnded ? end + 1 : end;
  }

  #read(line: Buffer, markerAt: number): void {
    try {
      this.reader.read(line, markerAt);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      this.skipped++;
    }
  }
}
