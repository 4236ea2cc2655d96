import { testReport } from '../../shared/test-report.ts';

/** ExUnit. With `trace`, a test's line is the same whether it passed or not: a failure follows it. */
export const mix = testReport({
  name: 'mix',
  sign: /^Finished in [\d.]+ seconds \([\d.]+s /m,
  verdict: /^(?:\d+ (?:doctests?|propert(?:y|ies)|tests?), )+\d+ failures?\b/,
  failure: /^ +\d+\) (?:test|doctest|property) |^(?:\d+ [a-z]+, )+[1-9]\d* failures?\b/,
  heading: /^[A-Z][\w.]* \[\S+\.exs\]$/,
  passed: /^\.[.*]*$(?<!^\.\.\.)|^ {2}\* (?:test|doctest|property) [^\n]*\[L#\d+\]$/,
  noise: /^Finished in [\d.]+ seconds|^Compiling \d+ files? \(\.\w+\)$|^Generated \w+ app$/,
});
