import { rustFrames } from '../../shared/frames.ts';
import { testReport } from '../../shared/test-report.ts';

const COUNTS = ['passed', 'ignored', 'measured', 'filtered out'];

function total(verdicts: readonly string[]): string {
  const sums = COUNTS.map((what) => {
    const count = new RegExp(` (\\d+) ${what}`);
    return `${verdicts.reduce((sum, line) => sum + Number(count.exec(line)?.[1] ?? 0), 0)} ${what}`;
  });
  const told = sums.filter((sum, at) => at === 0 || !sum.startsWith('0 '));
  return `test result: ok. ${told.join('; ')}; 0 failed; in ${verdicts.length} suites`;
}

/** Each binary has a verdict of its own, and nothing adds them up. */
export const cargoTest = testReport({
  name: 'cargo-test',
  sign: ['test result: ', '\nfailures:'],
  start: /^running \d+ tests?$/,
  verdict: /^test result: (?:ok|FAILED)\. /,
  failure: /^test .* \.\.\. FAILED$|^test result: FAILED|^failures:$/,
  details: /^(?:failures|successes):$/,
  heading: /^ {5}Running (?:unittests )?\S+ \(\S+\)$|^ {3}Doc-tests \S+$/,
  passed: /^test .* \.\.\. (?:ok$|ignored\b)|^[.i]+ \d+\/\d+$/,
  noise: /^running \d+ tests?$|^ {4}Finished `?test`? /,
  tally: { line: /^test result: ok\. /, least: 2, total },
  brief: (line) => line.replace(/ 0 (?:ignored|measured|filtered out);/g, ''),
  frames: [rustFrames],
});

export const nextest = testReport({
  name: 'nextest',
  sign: [' Nextest run ID ', '  Summary ['],
  start: /^ +Starting \d+ tests? across /,
  verdict: /^ +Summary \[ *[\d.]+s\] /,
  failure: /^ +(?:FAIL|SIG[A-Z]+|TIMEOUT|ABORT|TRY \d+ FAIL) \[|^ +Summary .* (?:failed|timed out)/,
  passed: /^ {8}PASS \[ *[\d.]+s\] /,
  noise: /^─{12}$|^ Nextest run ID |^ {4}Finished `?test`? /,
  banner: /^ +Starting \d+ tests? across \d+ binar(?:y|ies)$/,
  frames: [rustFrames],
});
