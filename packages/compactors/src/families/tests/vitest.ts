import { nodeFrames } from '../../shared/frames.ts';
import { testReport } from '../../shared/test-report.ts';

export const vitest = testReport({
  name: 'vitest',
  sign: [' Test Files  ', ' RUN  v', '⎯⎯ '],
  start: /^ RUN {2}v\d/,
  verdict: /^ Test Files {2}\S/,
  failure: /^ FAIL {2}|^⎯+ (?:Failed|Unhandled|Startup) |^ +× |^ Test Files {2}\d+ failed/,
  details: /^⎯+ (?:Failed|Unhandled|Startup) /,
  // Tests print blank lines too, and `pnpm -r` takes them all out.
  printed: {
    opens: /^std(?:out|err) \| /,
    closes: /^ ❯ .*\(\d+ tests? \||^⎯{3}|^ Test Files {2}/,
    closesBelowBlank: /^ [✓↓❯×] .*(?:\(\d+ tests?[ )]|\.[cm]?[jt]sx? > )|^ RUN {2}v\d/,
  },
  passed: /^ [✓↓] (?!.*\(retry )(?:.*\(\d+ tests?[ )]|.*\.[cm]?[jt]sx? > )/,
  passedWithin: /^ {3,}(?:✓ (?!.*\(retry ).* (?:\d+ms|\(\d+\))$|↓ )/,
  noise: /^ {3}(?:Start at|Duration) {2}\d/,
  banner: /^ RUN {2}v\d|^ +Coverage enabled with /,
  rule: /^⎯{3}/,
  hasExcerpts: true,
  frames: [nodeFrames],
});
