/** One simple command of a command line. Expansions such as `$HOME` and `*.ts` stay as typed. */
export interface Segment {
  /** Basename of what really runs, seen through `env`, `timeout`, `npx`, `python -m` and the like. */
  program: string;
  /** The unquoted words after the program. */
  args: string[];
  /** Its stdout feeds a pipe, or a substitution such as `$(…)`. */
  piped: boolean;
  /** Its stdin comes from a pipe. */
  readsPipe: boolean;
  /** Files that its stdout is redirected to, `/dev/null` included. */
  writes: string[];
  /** Bodies of the here-documents that it is fed. */
  heredocs: string[];
}
