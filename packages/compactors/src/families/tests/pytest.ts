import { testReport } from '../../shared/test-report.ts';

export const pytest = testReport({
  name: 'pytest',
  hint: /= (?:test session starts|FAILURES|ERRORS|short test summary)|(?:passed|failed|errors?|warnings?|skipped|deselected) in \d/,
  start: /^=+ test session starts =+$/,
  verdict: /^(?:=+ )?(?:\d+ [a-z]+(?:, \d+ [a-z ]{1,20})*|no tests ran) in [\d.]+s\b/,
  failure:
    /^=+ (?:FAILURES|ERRORS) =|^(?:FAILED|ERROR) \S+\.py\b|^(?:=+ )?(?:\d+ [a-z]+, )*\d+ (?:failed|errors?)[, ].*\ds\b/,
  details: /^=+ (?:FAILURES|ERRORS|PASSES|warnings summary|short test summary info) =/,
  // A row with any letter among its dots tells of a skip or a failure, and stays.
  passed: /^(?:(?:\S+\.py )?\.+|\S+\.py::.* PASSED) +\[ *\d+%\]$/,
  banner:
    /^=+ test session starts|^platform \S+ -- Python |^(?:rootdir|configfile|cachedir|plugins|testpaths): |^collected \d+ items?$/,
});
