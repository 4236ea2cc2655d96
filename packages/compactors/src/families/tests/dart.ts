import { testReport } from '../../shared/test-report.ts';

/** `dart test` and `flutter test`. A line names the test that starts, after the counts so far. */
export const dart = testReport({
  name: 'dart',
  sign: [': All tests passed!', ': Some tests failed.', ': All other tests passed!'],
  verdict:
    /^\d+:\d\d \+\d+(?: [~-]\d+){0,2}: (?:All (?:other )?tests passed!|Some tests failed\.) *$/,
  failure: /^\d+:\d\d \+\d.*(?: \[E\]|: Some tests failed\.) *$/,
  heading: /^\d+:\d\d \+\d+(?: [~-]\d+){0,2}: [^\r]*$/,
  frames: [
    {
      location: /^ {2}\S+(?: \d+:\d+)? {2,}\S|^#\d+ {2,}\S.*\)$/,
      library:
        /^ {2}(?:dart:|package:(?:matcher|test|test_api|test_core|flutter|flutter_test)[/ ])|\((?:dart:|package:(?:flutter|flutter_test|test_api|stack_trace)\/)/,
    },
  ],
});
