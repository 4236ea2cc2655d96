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

/**
 * Leaves one report of each request, with the fullest figures that any of them gave. On a tie the
 * earlier file keeps it. It works in place, with a table of eight bytes a slot.
 */
export function dedupe(files: readonly FileUsage[]): void {
  const reports = files.reduce((sum, { numbers }) => sum + numbers.length / WIDTH, 0);
  const mask = 2 ** Math.ceil(Math.log2(reports * 1.5 + 2)) - 1;
  const fileAt = new Int32Array(mask + 1).fill(-1);
  const rowAt = new Int32Array(mask + 1);

  function place(file: FileUsage, fileIndex: number, row: number): void {
    const key = read(file.numbers, row + KEY);
    let slot = key & mask;
    for (; fileAt[slot] !== -1; slot = (slot + 1) & mask) {
      const other = files[fileAt[slot] as number] as FileUsage;
      const otherRow = rowAt[slot] as number;
      if (other.numbers[otherRow + KEY] !== key) continue;
      if (isOriginal(file, row, other, otherRow)) {
        absorb(file, row, other, otherRow);
        break;
      }
      absorb(other, otherRow, file, row);
      return;
    }
    fileAt[slot] = fileIndex;
    rowAt[slot] = row;
  }

  files.forEach((file, fileIndex) => {
    for (let row = 0; row < file.numbers.length; row += WIDTH) place(file, fileIndex, row);
  });
}
