import { testReport } from '../../shared/test-report.ts';

/** With `--output-on-failure`, all between a failed result and the next is that test's output. */
export const ctest = testReport({
  name: 'ctest',
  sign: ['% tests passed', ' Test #', ' Test  #'],
  verdict: /^\d+% tests passed/,
  failure: /^ *\d+\/\d+ Test +#\d+: (?![^*]* Passed +[\d.]+ sec$)|^The following tests FAILED/,
  passed: /^ *\d+\/\d+ Test +#\d+: .* Passed +[\d.]+ sec$|^ {4,}Start +\d+: \S+$/,
  noise: /^Internal ctest changing into |^Test project \S+$|^Total Test time \(real\) = /,
});

export const googleTest = testReport({
  name: 'gtest',
  sign: ['[ RUN      ] ', '[  PASSED  ] '],
  start: /^\[={10}\] Running \d+ tests? /,
  verdict: /^\[ {2}PASSED {2}\] \d+ tests?\.$/,
  failure: /^\[ {2}FAILED {2}\] /,
  heading: /^\[ RUN {6}\] /,
  passed: /^\[ {7}OK \] /,
  noise: /^\[[=-]{10}\] |^Running main\(\) from /,
});
