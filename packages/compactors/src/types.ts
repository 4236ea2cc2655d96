import type { Segment } from '@tf/shell';

/** A finished command, with its output as the agent would see it. */
export interface Run {
  command: string;
  exitCode: number | undefined;
  output: string;
}

/** Lines that were removed or shortened: 1-based and inclusive, in `output.split('\n')`. */
export interface Cut {
  from: number;
  to: number;
}

export interface Compaction {
  /** The compactors that had an effect, joined by `+`, or `colour` if only colour codes went. */
  compactor: string;
  text: string;
  /** Sorted, and never adjacent. Empty if only colour codes went. */
  cuts: Cut[];
}

/** A run, prepared once for all compactors. */
export interface Page {
  /** The output without colour codes. One search of it can spare a walk over every line. */
  text: string;
  /** The lines of `text`, without their endings. */
  lines: readonly string[];
  /** Indexes of the lines that say the host, or an earlier compaction, took text out. */
  hostCuts: ReadonlySet<number>;
  /** The command's segments, with those of any `sh -c` script. */
  segments: readonly Segment[];
  exitCode: number | undefined;
}

/** A compactor's only way to act. It picks lines by their index in `Page.lines`, and writes none. */
export interface Selection {
  /** Removes lines, `to` included. The label tells the reader what they were, in a word or two. */
  cut(from: number, to: number, label?: string): void;
  /** Keeps only the first `head` and the last `tail` characters of a line. */
  shorten(at: number, head: number, tail: number): void;
  /** Puts lines out of reach of every other compactor, whether it runs earlier or later. */
  protect(from: number, to: number): void;
  /** Whether a line is neither cut nor protected so far. */
  isOpen(at: number): boolean;
}

export interface Compactor {
  name: string;
  select(page: Page, selection: Selection): void;
}
