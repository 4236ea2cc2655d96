import type { Selection } from '../types.ts';
import type { FrameFormat } from './frames.ts';
import type { Span } from './spans.ts';

/**
 * A test runner's report. Apart from `sign`, each pattern matches from the start of one line, and
 * lines that match none are kept. Flags on a pattern are ignored.
 */
export interface TestFormat {
  name: string;
  /** Found somewhere in the text of any such report, even a part of one. */
  sign: readonly string[] | RegExp;
  /** The first line, if the runner has one. `tail` may have removed it. */
  start?: RegExp;
  /** The first line of counts. Only a report that has it is cut: in a hung run, progress is the clue. */
  verdict: RegExp;
  /** Any line that shows a failure. The exit code cannot be relied on after a pipe. */
  failure: RegExp;
  /** Opens failures or warnings, in which nothing counts as a result. They last until the verdict. */
  details?: RegExp;
  /** Ends the details sooner, for a runner that mixes them with its results. */
  resumes?: RegExp;
  /** Text that a test printed. It may look like anything. */
  printed?: { opens: RegExp; closes: RegExp; closesBelowBlank?: RegExp };
  /** Says only that something passed, or that it was skipped if the verdict counts those. */
  passed?: RegExp;
  /** The same, but common enough in other output to count only once the report has begun. */
  passedWithin?: RegExp;
  /**
   * Results that a test could as well have printed, such as `✓ name`. They count only if there are as
   * many as the verdict says: `count` finds that number in the verdict and the two lines below it.
   */
  counted?: readonly { line: RegExp; count: RegExp }[];
  /** Names a file, a suite or a test that starts. It stays if a line below it does. */
  heading?: RegExp;
  /** A heading in free text. It counts only directly above a result that is indented further. */
  suite?: RegExp;
  /** Timings, empty counts and advice that is the same in every run. */
  noise?: RegExp;
  /** Versions and paths, which matter only when nothing passed. */
  banner?: RegExp;
  /** Lines that the runner never adds up. `least` of them in a row give way to their total. */
  tally?: { line: RegExp; least: number; total(lines: readonly string[]): string };
  /** Takes timings and empty counts out of a passing verdict, or out of the line below it. */
  brief?(line: string): string;
  /** A drawn line in a failing run. One with a title is shortened, and any other goes. */
  rule?: RegExp;
  /** Opens a second printing of the failures. */
  recap?: RegExp;
  /** Whether failures quote numbered lines of code with a `^` below one of them. */
  hasExcerpts?: boolean;
  frames?: readonly FrameFormat[];
  /** Cuts what patterns cannot describe, in a stretch of a failing run that no test printed. */
  trimFailures?(lines: readonly string[], selection: Selection, span: Span): void;
  /** Finds passing tests that patterns cannot describe, in a report that ends with its verdict. */
  findPassed?(lines: readonly string[], report: Span): Span[];
}
