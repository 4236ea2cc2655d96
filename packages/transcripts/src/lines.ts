import { createReadStream } from 'node:fs';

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
