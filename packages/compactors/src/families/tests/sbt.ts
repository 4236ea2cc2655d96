import { jvmFrames } from '../../shared/frames.ts';
import { testReport } from '../../shared/test-report.ts';

/** ScalaTest and MUnit under sbt. */
export const sbt = testReport({
  name: 'sbt',
  sign: ['[info] Tests: succeeded ', 'Passed: Total ', 'Failed: Total '],
  verdict: /^\[info\] Tests: succeeded \d|^\[(?:info|error)\] (?:Passed|Failed|Error): Total \d/,
  failure: /^\[info\] .*\*\*\* (?:FAILED|ABORTED) \*\*\*|^==> X |^\[error\] /,
  heading: /^(?:\[info\] )?[\w.]+(?:Spec|Suite|Test):$/,
  passed: /^\[info\] - (?!.*(?:\*\*\*|!!!|\(pending\)))|^ {2}\+ .* [\d.]+s$/,
  noise:
    /^\[info\] (?:welcome to sbt |loading (?:settings|project definition|global plugins) |set current project to |compiling \d+ |done compiling$|Run completed in |Total number of tests run: |Suites: completed \d+, aborted 0$)|^\[success\] Total time: /,
  frames: [jvmFrames],
});
