export interface Figure {
  what: string;
  value: string;
}

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export const versus = (ours: number, theirs: number): string =>
  `${(ours / theirs).toFixed(2)}x (${ours.toFixed(1)} ms against ${theirs.toFixed(1)} ms)`;

export interface Inputs {
  /** A folder of recorded sessions. */
  transcripts?: string;
  /** A JSON list of `{query, session, set}`, about those sessions. */
  queries?: string;
  /** A folder of checked-out repositories. */
  repositories?: string;
  /** For `speed`: only the rows that match this regular expression. */
  only?: string;
  /** For `speed`: so many runs of each row, however long they take. */
  rounds?: string;
  /** For `speed`: rank by CPU time, which is steadier on a busy machine. */
  cpu?: boolean;
}

export type Measure = (inputs: Inputs) => Promise<Figure[]>;
