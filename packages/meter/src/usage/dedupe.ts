import type { Origin } from '@tf/transcripts/charges';
import { AT, type FileUsage, INPUT, KEY, ORIGIN, OUTPUT, WIDTH, WRITE_1H } from './file-usage.ts';

/** Stands in the place of the origin of a report that another one supersedes. */
export const SUPERSEDED = -1;

const read = (numbers: Float64Array, index: number): number => numbers[index] as number;

/** Early reports hold a placeholder for the output, and some lack the split of cache writes. */
function fullness(numbers: Float64Array, row: number): number {
  let tokens = read(numbers, row + WRITE_1H) > 0 ? 0.5 : 0;
  for (let column = INPUT; column <= OUTPUT; column++) tokens += read(numbers, row + column);
  return tokens;
}

const isCopy = ({ origins, numbers }: FileUsage, row: number): boolean =>
  (origins[read(numbers, row + ORIGIN)] as Origin).isCopy === true;

/** A request belongs to the file that made it, and happened when it was first reported. */
function isOriginal(file: FileUsage, row: number, other: FileUsage, otherRow: number): boolean {
  const copied = isCopy(file, row);
  if (copied !== isCopy(other, otherRow)) return !copied;
  return read(file.numbers, row + AT) < read(other.numbers, otherRow + AT);
}

function absorb(kept: FileUsage, row: number, dropped: FileUsage, droppedRow: number): void {
  if (fullness(dropped.numbers, droppedRow) >= fullness(kept.numbers, row)) {
    // Only a reply's last report says whether it was fast, which its origin holds.
    const isOwn = kept === dropped && !isCopy(dropped, droppedRow);
    for (let column = isOwn ? ORIGIN : INPUT; column < WIDTH; column++)
      kept.numbers[row + column] = read(dropped.numbers, droppedRow + column);
  }
  dropped.numbers[droppedRow + ORIGIN] = SUPERSEDED;
}

/** Merges two reports of one request. Returns whether the first is the one that stays. */
function settle(file: FileUsage, row: number, other: FileUsage, otherRow: number): boolean {
  const stays = isOriginal(file, row, other, otherRow);
  if (stays) absorb(file, row, other, otherRow);
  else absorb(other, otherRow, file, row);
  return stays;
}

/**
 * Leaves one report of each request, with the fullest figures that any of them gave. On a tie the
 * earlier file keeps it. It works in place, with a hash table of its own.
 */
export function dedupe(files: readonly FileUsage[]): void {
  const reports = files.reduce((sum, { numbers }) => sum + numbers.length / WIDTH, 0);
  const mask = 2 ** Math.ceil(Math.log2(reports * 1.5 + 2)) - 1;
  // One allocation, since a scan does this for every file.
  const table = new Int32Array((mask + 1) * 4).fill(-1);
  const column = (index: number) => table.subarray(index * (mask + 1), (index + 1) * (mask + 1));
  const [fileAt, rowAt, lowAt, highAt] = [column(0), column(1), column(2), column(3)];

  files.forEach((file, fileIndex) => {
    // Keys are compared by their bits, as small integers: this runs too briefly to be compiled well.
    const { buffer, byteOffset, length } = file.numbers;
    const words = new Int32Array(buffer, byteOffset, length * 2);
    for (let row = 0; row < length; row += WIDTH) {
      const low = words[(row + KEY) * 2] as number;
      const high = words[(row + KEY) * 2 + 1] as number;
      let slot = (low ^ high) & mask;
      while (fileAt[slot] !== -1 && (lowAt[slot] !== low || highAt[slot] !== high))
        slot = (slot + 1) & mask;
      const other = fileAt[slot] === -1 ? undefined : files[fileAt[slot] as number];
      if (other && !settle(file, row, other, rowAt[slot] as number)) continue;
      fileAt[slot] = fileIndex;
      rowAt[slot] = row;
      lowAt[slot] = low;
      highAt[slot] = high;
    }
  });
}

/** A file with one report for each of its requests, which is all that is worth keeping of it. */
export function withoutRepeats(file: FileUsage): FileUsage {
  dedupe([file]);
  const { numbers } = file;
  let length = 0;
  for (let row = 0; row < numbers.length; row += WIDTH) {
    if (numbers[row + ORIGIN] === SUPERSEDED) continue;
    if (length < row) numbers.copyWithin(length, row, row + WIDTH);
    length += WIDTH;
  }
  return { ...file, numbers: numbers.slice(0, length) };
}
