import {
  type DiagnosticFormat,
  keepDiagnostics,
  readDiagnostics,
} from '../../shared/diagnostics.ts';
import { matches } from '../../shared/lines.ts';
import type { Compactor } from '../../types.ts';

const HINT = /(?:Compiling|Checking|Downloaded) \S{1,100} v\d| --> /;
const STEP = /^ +(?:Compiling|Checking|Downloading|Downloaded|Documenting) \S+ v\d/;
const OUTCOME = /^ +Finished .* in \d|^error(?:\[E\d+\])?: /;

const rustc: DiagnosticFormat = {
  messageAt: (lines, at) =>
    matches(/^ +--> /, lines[at + 1]) && /^(?:error|warning)[:[]/.test(lines[at] ?? '')
      ? lines[at]
      : undefined,
  headLines: 2,
  body: /^(?: {0,9}\d{0,9} [|=+~-]| {1,9}::: |\.\.\.|note: |help: )/,
};

/** The build that starts `cargo build`, `check`, `clippy`, `test` and `run`. */
export const cargo: Compactor = {
  name: 'cargo',
  select({ text, lines }, selection) {
    if (!HINT.test(text)) return;
    keepDiagnostics(lines, selection, readDiagnostics(lines, rustc));

    // In a build that never ended, the steps show where it stuck.
    const outcome = lines.findLastIndex((line) => matches(OUTCOME, line));
    for (let at = 0; at < outcome; at++) {
      // The last step of a run stays: it names the crate that the next lines are about.
      if (matches(STEP, lines[at]) && matches(STEP, lines[at + 1])) {
        selection.cut(at, at, 'build steps');
      }
    }
  },
};
