import { buildLog } from '../../shared/build-log.ts';

const PROJECT = /^ \[([^[\]]+[\\/])[^[\]\\/]+proj\]$/;

/** A line ends with its project, which says nothing new when the file lies in that folder. */
function withoutProject(line: string): string {
  const start = line.lastIndexOf(' [');
  const folder = start > 0 ? PROJECT.exec(line.slice(start))?.[1] : undefined;
  return folder && line.startsWith(folder) ? line.slice(0, start) : line;
}

/** MSBuild gives each diagnostic twice, and translates all but their shape. */
export const dotnet = buildLog({
  name: 'dotnet',
  sign: ['proj]', '.dll\n', '.dll\r\n', 'Determining projects to restore'],
  diagnostics: {
    head: /^(\S.*?\(\d+,\d+\)|\S+ (?=:)): (?:error|warning) (?!TS\d)(?:[A-Z]+\d+)?: /,
    warning: /^: warning /,
    tidy: withoutProject,
    tidied: 'project names',
  },
  step: /^ {2}(?:[\w.-]+ -> \S.*\.(?:dll|exe)$|Determining projects to restore|(?:\S+ ){0,2}\S+proj (?:\S+ )?\([^()]*\d m?s(?:ec)?\)|All projects are up-to-date|\d+ of \d+ projects are up-to-date)/,
  outcome: /^ {4}\d+ \S+$|\.dll \(/,
  noise: /^Time Elapsed \d\d:|^MSBuild version \d/,
});
