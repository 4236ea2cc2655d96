import type { FrameFormat } from './frames.ts';

/**
 * A test runner's report. Apart from `hint`, each pattern matches from the start of one line, and
 * lines that match none are kept.
 */
export interface TestFormat {
  name: string;
  /** Found somewhere in the text of any such report, even a part of one. */
  hint: RegExp;
  /** The first line, if the runner has one. `tail` may have removed it. */
  start?: RegExp;
  /** The counts. Only a report that gets this far is cut: in a hung run, progress is the clue. */
  verdict: RegExp;
  /** Any line that shows a failure. The exit code cannot be relied on after a pipe. */
  failure: RegExp;
  /** Opens failures or warnings. They last until the verdict, or the next `file` if no `start`. */
  details: RegExp;
  /** Opens text that a test printed, which lasts until a blank line. */
  printed?: RegExp;
  /** The heading of a test file. */
  file?: RegExp;
  /** Says only that something passed. */
  passed: RegExp;
  /** The same, but common enough in other output to count only below a `file`. */
  passedInFile?: RegExp;
  /** Versions and paths, which matter only when something failed. */
  banner?: RegExp;
  frames?: FrameFormat;
}
