import { nodeFrames } from '../../shared/frames.ts';
import { testReport } from '../../shared/test-report.ts';

export const mocha = testReport({
  name: 'mocha',
  sign: [' passing ('],
  verdict: /^ {2}\d+ passing \(\d+m?[smh]\)$/,
  failure: /^ {2}\d+ failing$|^ {2,}\d+\) \S/,
  details: /^ {2}\d+ failing$/,
  resumes: /^> \S+@/,
  passed: /^ {4,}[✔✓√] /,
  suite: /^ {2,}\S/,
  counted: [
    { line: /^ {2,}[✔✓√] /, count: /(\d+) passing/ },
    { line: /^ {2,}- /, count: /(\d+) pending/ },
  ],
  frames: [nodeFrames],
});
