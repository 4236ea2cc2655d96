import { nodeFrames } from '../../shared/frames.ts';
import { testReport } from '../../shared/test-report.ts';

/** A failure's message stands above its name, among the results. The details only list names. */
export const bun = testReport({
  name: 'bun-test',
  sign: ['bun test v', ' expect() calls', '\n(pass) ', '\n(fail) '],
  start: /^bun test v\d/,
  verdict: /^ +\d+ pass$/,
  failure: /^(?:\(fail\)|✗) |^ +[1-9]\d* (?:fail|errors?)$|^# Unhandled error|^\d+ tests? failed:$/,
  details: /^\d+ tests? failed:$/,
  heading: /^\S+[._](?:test|spec)\.[cm]?[jt]sx?:$/,
  passed: /^\((?:pass|skip)\) |^\d+ tests? skipped:$/,
  passedWithin: /^[✓»] /,
  counted: [
    { line: /^✓ /, count: /(\d+) pass/ },
    { line: /^» /, count: /(\d+) skip/ },
  ],
  noise: /^ +\d+ expect\(\) calls$/,
  banner: /^bun test v\d/,
  hasExcerpts: true,
  frames: [nodeFrames],
});
