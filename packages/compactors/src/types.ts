import type { Segment } from '@tf/shell';

/** A finished command, with its output as the agent would see it. */
export interface Run {
  command: string;
  exitCode: number | undefined;
  output: string;
}

/** Lines that were removed or changed: 1-based and inclusive, in `output.split('\n')`. */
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
  /** Present if lines were only laid out anew, so that the reader has nothing to fetch. */
  isLossless?: true;
}

/** Commands joined by `|`, whose output reaches the agent. */
export interface Pipeline {
  source: Segment;
  /** The later commands, such as `grep` or `jq`, without those that only pass text on or size it. */
  filters: readonly Segment[];
  /** Whether `head` or `tail` chose how much to show. */
  isSized: boolean;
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
  /** The same segments, as the pipelines that print. */
  pipelines: readonly Pipeline[];
  /** The pipelines that print what the agent asked to see, such as a diff or a listing. */
  views: readonly Pipeline[];
  exitCode: number | undefined;
}

/** A compactor's only way to act. It picks lines by their index in `Page.lines`, `to` included. */
export interface Selection {
  /** Removes lines, and leaves a marker in their place. The label says what they were. */
  cut(from: number, to: number, label?: string): void;
  /** Removes lines whose place does not matter, such as a banner. One last line counts them all. */
  drop(from: number, to: number, label?: string): void;
  /** Keeps only the first `head` and the last `tail` characters of a line. */
  shorten(at: number, head: number, tail: number): void;
  /**
   * Lays lines out anew, in their own words. It takes effect if they are all open and the result
   * is shorter. If any fact is left out, `without` must say what. A line made by `noteOf` may explain.
   */
  rewrite(from: number, to: number, lines: readonly string[], without?: string): void;
  /** Puts lines out of reach of every other compactor, whether it runs earlier or later. */
  protect(from: number, to: number): void;
  /** Whether a line is neither removed, rewritten nor protected so far. */
  isOpen(at: number): boolean;
}

/** It runs if any of `command`, `sign` and `view` applies, and on every output if it has none. */
export interface Compactor {
  /** In kebab case. A name that starts with `cap-` promises true counts of what was asked for. */
  name: string;
  /** Whether a part of the command line runs the tool. */
  command?(segment: Segment): boolean;
  /**
   * Found in the tool's output, even when a script hides the tool: any of some strings, or a
   * pattern. In huge output only both ends and the lines that tell of failure are searched.
   */
  sign?: readonly string[] | RegExp;
  /** Whether it understands text that the agent asked to see, which no other compactor is given. */
  view?(pipeline: Pipeline): boolean;
  select(page: Page, selection: Selection): void;
}

export interface CompactOptions {
  /** Run before the built-in ones. */
  extra?: readonly Compactor[];
  /** Names of compactors to leave out. `*` stands for anything, as in `cap-*`. */
  skip?: readonly string[];
  /** Commands whose output is mostly noise, by their first words: `make assets`, `deploy-*.sh`. */
  noisy?: readonly string[];
}
