import { rustFrames } from '../../shared/frames.ts';
import { testReport } from '../../shared/test-report.ts';

const COUNTS = ['passed', 'ignored', 'measured', 'filtered out'];
const VERDICT = /^test result: ok\. (\d+) passed; 0 failed; (\d+) ignored; (\d+) measured; (\d+) f/;

function total(verdicts: readonly string[]): string {
  const rows = verdicts.map((line) => VERDICT.exec(line));
  const told = COUNTS.flatMap((what, nth) => {
    const sum = rows.reduce((all, row) => all + Number(row?.[nth + 1]), 0);
    return sum > 0 || nth === 0 ? `${sum} ${what}` : [];
  });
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
  tally: { line: VERDICT, least: 2, total },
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
