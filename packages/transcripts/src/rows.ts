import type { Thread } from './events.ts';
import { readLines } from './lines.ts';

export interface FileContents {
  threads: Iterable<Thread>;
  skippedLines: number;
  /** False for a file in some other format. */
  isKnown: boolean;
}

/** For hosts that count a reply's thinking and hide its text. */
export const CHARS_PER_THOUGHT_TOKEN = 4;

type Lines = (string | undefined)[];

/** Hands over each line of a file as JSON, and returns how many were torn or of no known shape. */
export async function readRows<Row>(
  file: string,
  add: (row: Row) => void,
  batches: AsyncIterable<Lines> | Lines[] = readLines(file),
): Promise<number> {
  let skipped = 0;
  for await (const lines of batches) {
    for (const line of lines.map((raw) => raw?.trim()).filter((one) => one !== '')) {
      try {
        add(JSON.parse(line ?? ''));
      } catch (error) {
        if (!(error instanceof SyntaxError || error instanceof TypeError)) throw error;
        skipped++;
      }
    }
  }
  return skipped;
}
