import { buildLog } from '../../shared/build-log.ts';

/** The build that starts `cargo build`, `check`, `clippy`, `test` and `run`. */
export const cargo = buildLog({
  name: 'cargo',
  sign: /(?:Compiling|Checking|Downloaded) \S{1,100} v\d|Blocking waiting for file lock|\.rs:\d+:\d+\r?\n +\|/,
  diagnostics: {
    title: /^(?:error|warning)[:[]/,
    head: /^ +--> (\S.*)$/,
    body: /^(?: *(?:\d+ )?[|=+~-](?: |$)| +(?:-->|:::) |\.\.\.|note: |help: | {6,}\S)(?!.*\bv\d+\.\d+\.\d+$)/,
    source: /^ *\d+ [|+~-]/,
    needsSource: true,
    once: /^ += (?:note: `(?:#\[|-[DW] )|help: to override )/,
    warning: /^warning/,
    tidy: (line) => (/^ +\|$/.test(line) ? '' : line),
  },
  step: /^ +(?:(?:Compiling|Checking|Downloading|Downloaded|Documenting|Fresh) \S+ v\d|Downloading crates \.\.\.$|Updating \S+ index$|Blocking waiting for file lock )/,
  outcome: /^ +Finished .* in \d|^error(?:\[E\d+\])?: /,
  noise:
    /^Some errors have detailed explanations: |^For more information about (?:an|this) error, /,
  subtotal: /^warning: `[^`]+` \(.*\) generated \d+ warning/,
});
