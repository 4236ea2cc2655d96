import { pythonFrames } from '../../shared/frames.ts';
import { testReport } from '../../shared/test-report.ts';

/** Also Django's runner. The line after the count says OK or FAILED. */
export const unittest = testReport({
  name: 'unittest',
  sign: /^Ran \d+ tests? in /m,
  verdict: /^Ran \d+ tests? in [\d.]+s$/,
  failure: /^(?:FAIL|ERROR): \w+ \(|^FAILED \(/,
  details: /^(?:FAIL|ERROR): \w+ \(/,
  printed: { opens: /^Std(?:out|err):$/, closes: /^[=-]{70}$/ },
  passed: /^\w+ \([\w.]+\) \.\.\. (?:ok$|skipped ')|^\.[.s]{9,}$/,
  noise: /^[=-]{70}$|^(?:Creating|Destroying) test database for alias /,
  rule: /^[=-]{70}$/,
  frames: [pythonFrames],
});
