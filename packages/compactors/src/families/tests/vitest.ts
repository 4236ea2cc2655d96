import { nodeFrames } from '../../shared/frames.ts';
import { testReport } from '../../shared/test-report.ts';

export const vitest = testReport({
  name: 'vitest',
  hint: / Test Files {2}| RUN {2}v\d|⎯⎯ /,
  start: /^ RUN {2}v\d/,
  verdict: /^ Test Files {2}\S/,
  failure: /^ FAIL {2}|^⎯+ (?:Failed|Unhandled|Startup) |^ +× |^ Test Files {2}\d+ failed/,
  details: /^⎯+ (?:Failed|Unhandled|Startup) /,
  printed: /^std(?:out|err) \| /,
  file: /^ [✓❯] .*\(\d+ tests?[ )]/,
  // A file with skipped tests says so inside the brackets, and stays.
  passed: /^ ✓ (?:.*\(\d+ tests?\)(?: [\d.]+m?s)?$|.*\.[cm]?[jt]sx? > )(?!.*\(retry )/,
  passedInFile: /^ {3,}✓ (?!.*\(retry )/,
  frames: nodeFrames,
});
