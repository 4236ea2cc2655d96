import { dotnetFrames } from '../../shared/frames.ts';
import { testReport } from '../../shared/test-report.ts';

/** VSTest is translated. The shape of its verdict is not: failures come first, then three counts. */
export const dotnetTest = testReport({
  name: 'dotnet-test',
  sign: ['.dll (net', 'Test run for ', 'Total tests: '],
  verdict: /^[^\s!]+ ?! +[-–] (?:[^:,]+: +\d+, ){4}|^Total tests: \d+$/,
  failure: /^ {2}Failed \S|^[^\s!]+ ?! +[-–] [^:,]+: +[1-9]|^Test Run (?:Failed|Aborted)/,
  printed: { opens: /^ {2}Standard Output Messages:$/, closes: /^ {2}(?:Failed|Passed) \S|^\S/ },
  passed: /^ {2}Passed \S.* \[[^[\]]+\]$|^ {2}Skipped \S/,
  noise:
    /^\S.*\.dll \(\.NET\w+,Version=v[\d.]+\)$|^(?:\S+ ){0,2}VSTest (?:\S+ )?\d+\.[\d.]+|^Microsoft \(R\) Test Execution |^Copyright \(c\) Microsoft |^Starting test execution, please wait|^A total of \d+ test files matched |^\[xUnit\.net [\d:.]+\] +(?:xUnit\.net VSTest|Discover(?:ing|ed):|Starting:|Finished:)/,
  brief: (line) =>
    line.includes('.dll (')
      ? line.replace(/ {2,}/g, ' ').replace(/, Skipped: 0\b|, Duration: [^-]{1,20}(?= -)/g, '')
      : line,
  frames: [dotnetFrames],
});
