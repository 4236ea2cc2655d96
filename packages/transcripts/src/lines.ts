import { closeSync, createReadStream, fstatSync, openSync, readSync } from 'node:fs';

/** Longer lines are skipped, so that one of them cannot exhaust memory. */
export const MAX_LINE_BYTES = 64 * 1024 * 1024;
const NEWLINE = 10;

/** Streams a file's lines in batches. A line over the limit comes as undefined. */
export async function* readLines(file: string): AsyncGenerator<(string | undefined)[]> {
  let pieces: Buffer[] = [];
  let bytes = 0;
  const hold = (piece: Buffer) => {
    bytes += piece.length;
    if (bytes <= MAX_LINE_BYTES) pieces.push(piece);
  };
  const take = () => {
    const line = bytes <= MAX_LINE_BYTES ? Buffer.concat(pieces).toString() : undefined;
    pieces = [];
    bytes = 0;
    return line;
  };
  const chunks: AsyncIterable<Buffer> = createReadStream(file, { highWaterMark: 1024 * 1024 });
  for await (const chunk of chunks) {
    const lines: (string | undefined)[] = [];
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      hold(chunk.subarray(start, end));
      lines.push(take());
      start = end + 1;
    }
    hold(chunk.subarray(start));
    yield lines;
  }
  yield [take()];
}

const BACKWARD_CHUNK_BYTES = 256 * 1024;

/** A file's lines from the last to the first, read only as far as they are asked for. */
export function* linesFromEnd(file: string): Generator<Buffer> {
  const descriptor = openSync(file, 'r');
  try {
    let pieces: Buffer[] = [];
    for (let offset = fstatSync(descriptor).size; offset > 0; ) {
      let chunk = Buffer.allocUnsafe(Math.min(BACKWARD_CHUNK_BYTES, offset));
      offset -= chunk.length;
      readSync(descriptor, chunk, 0, chunk.length, offset);
      for (let at = chunk.lastIndexOf(NEWLINE); at >= 0; at = chunk.lastIndexOf(NEWLINE)) {
        const line = chunk.subarray(at + 1);
        yield pieces.length > 0 ? Buffer.concat([line, ...pieces]) : line;
        pieces = [];
        chunk = chunk.subarray(0, at);
      }
      pieces.unshift(chunk);
    }
    yield Buffer.concat(pieces);
  } finally {
    closeSync(descriptor);
  }
}
