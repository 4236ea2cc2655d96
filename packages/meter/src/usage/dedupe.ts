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
 * earlier file keeps it. It works in place, with a table of eight bytes a slot.
 */
export function dedupe(files: readonly FileUsage[]): void {
  const reports = files.reduce((sum, { numbers }) => sum + numbers.length / WIDTH, 0);
  const mask = 2 ** Math.ceil(Math.log2(reports * 1.5 + 2)) - 1;
  const fileAt = new Int32Array(mask + 1).fill(-1);
  const rowAt = new Int32Array(mask + 1);
  // Keys are compared by their bits, as small integers: this runs too briefly to be compiled well.
  const words = files.map(
    ({ numbers: { buffer, byteOffset, length } }) => new Int32Array(buffer, byteOffset, length * 2),
  );

  function place(fileIndex: number): void {
    const [file, own] = [files[fileIndex] as FileUsage, words[fileIndex] as Int32Array];
    for (let row = 0; row < file.numbers.length; row += WIDTH) {
      const low = own[(row + KEY) * 2] as number;
      const high = own[(row + KEY) * 2 + 1] as number;
      let slot = (low ^ high) & mask;
      for (; fileAt[slot] !== -1; slot = (slot + 1) & mask) {
        const theirs = words[fileAt[slot] as number] as Int32Array;
        const at = ((rowAt[slot] as number) + KEY) * 2;
        if (theirs[at] === low && theirs[at + 1] === high) break;
      }
      const other = fileAt[slot] === -1 ? undefined : files[fileAt[slot] as number];
      if (other && !settle(file, row, other, rowAt[slot] as number)) continue;
      fileAt[slot] = fileIndex;
      rowAt[slot] = row;
    }
  }

  for (let index = 0; index < files.length; index++) place(index);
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
