import { pythonFrames } from '../../shared/frames.ts';
import { testReport } from '../../shared/test-report.ts';
import { shortEntries, trimLongEntries } from './pytest-tracebacks.ts';

export const pytest = testReport({
  name: 'pytest',
  sign: /= (?:test session starts|FAILURES|ERRORS|short test summary)|(?:passed|failed|errors?|warnings?|skipped|deselected) in \d/,
  start: /^=+ test session starts =+$/,
  verdict: /^(?:=+ )?(?:\d+ [a-z]+(?:, \d+ [a-z ]{1,20})*|no tests ran) in [\d.]+s\b/,
  failure:
    /^=+ (?:FAILURES|ERRORS) =|^(?:FAILED|ERROR) \S+\.py\b|^(?:=+ )?(?:\d+ [a-z]+, ){0,8}\d+ (?:failed|errors?)[, ].*\ds\b/,
  details: /^=+ (?:FAILURES|ERRORS|PASSES|warnings summary|short test summary info) =/,
  printed: {
    opens: /^-+ Captured \w+ \w+ -+$/,
    closes:
      /^_+ \S.* _+$|^=+ (?:FAILURES|PASSES|warnings summary|short test summary info|\d+ [a-z]+)\b|^\d+ failed\b/,
  },
  // The verdict counts skips. A row with any other letter among its dots stays.
  passed:
    /^(?:(?:\S+\.py )?[.sx]+|(?=\S+\.py::).*\S PASSED) +\[ *\d+%\]$|^\[gw\d+\] \[ *\d+%\] PASSED /,
  banner:
    /^=+ test session starts|^platform \S+ -- Python |^(?:rootdir|configfile|cachedir|plugins|testpaths|asyncio|django): |^(?:collecting \.\.\. )?collected \d+ items?(?: \/ \d+ deselected \/ \d+ selected)?$|^created: \d+\/\d+ workers?$|^\d+ workers? \[\d+ items?\]$/,
  rule: /^(?:_ ){9,}_?$/,
  frames: [shortEntries, pythonFrames],
  trimFailures: trimLongEntries,
});
