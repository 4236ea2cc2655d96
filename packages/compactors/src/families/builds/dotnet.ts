import { buildLog } from '../../shared/build-log.ts';

/** MSBuild gives each diagnostic twice, and translates all but their shape. */
export const dotnet = buildLog({
  name: 'dotnet',
  sign: ['proj]', '.dll\n', '.dll\r\n', 'Determining projects to restore'],
  diagnostics: {
    head: /^(\S.*?\(\d+,\d+\)|\S+ (?=:)): (?:error|warning) (?!TS\d)(?:[A-Z]+\d+)?: /,
    warning: /^: warning /,
  },
  step: /^ {2}(?:[\w.-]+ -> \S.*\.(?:dll|exe)$|Determining projects to restore|Restored \S.*proj \(|All projects are up-to-date|\d+ of \d+ projects are up-to-date)/,
  outcome: /^ {4}\d+ \S+$|\.dll \(/,
  noise: /^Time Elapsed \d\d:|^MSBuild version \d/,
});
