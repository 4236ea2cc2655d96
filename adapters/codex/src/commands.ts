import { parseCommand, type Segment } from '@tf/shell';

const words = (list: string): string[] => list.split(' ');

/** The programs whose output may be filtered. None is one that Codex treats as dangerous. */
const PROGRAMS = new Set(
  [
    'cd echo printf pwd true cat nl head tail sed wc sort uniq cut tr jq diff grep rg ls tree find fd',
    'npm pnpm yarn bun deno node tsc jest vitest mocha playwright eslint biome prettier turbo nx',
    'python python3 pip pip3 uv poetry pytest unittest tox mypy pyright ruff flake8 pylint',
    'cargo rustc go golangci-lint make cmake ctest ninja just mise gcc g++ clang clang++',
    'mvn mvnw gradle gradlew dotnet swift xcodebuild mix bundle rspec rake rubocop composer phpunit',
  ].flatMap(words),
);

/** Of these, only the subcommands whose output is worth filtering. */
const SUBCOMMANDS = new Map([
  ['git', words('status diff log show blame grep ls-files branch remote rev-parse merge-base')],
  ['gh', words('run pr issue api search')],
  ['docker', words('build logs ps images')],
  ['kubectl', words('get describe logs')],
]);

const isListed = ({ program, args }: Segment): boolean =>
  PROGRAMS.has(program) || SUBCOMMANDS.get(program)?.includes(args[0] ?? '') === true;

/** Comments too, since a quote in one opens nothing. */
const QUOTED =
  /(?<![^\s;|&])(?<!\\.)#.*|\$'(?:[^'\\]|\\[\s\S])*'|'[^']*'|"(?:[^"\\$`]|\\[\s\S]|\$(?!\())*"|\\[^\n]/g;
/** Jobs, groups, substitutions, here-documents, and words that change what a command may do. */
const NOT_PLAIN =
  /[&(){}`"\\]|<<|(?:^|[\s;|])(?:(?:[^\s;|]*\/)?(?:sudo|nohup|time)|exec|coproc|-exec\w*|-ok\w*|-delete)(?![^\s;|])/;

/** Quotes round a plain word change nothing, so they must not hide it. */
const unquoted = (quoted: string): string => /^["']([\w/-]+)["']$/.exec(quoted)?.[1] ?? '_';

/** Whether a command line is only listed programs, joined by pipes, `&&`, `||` and `;`. */
export function isUnderstood(command: string): boolean {
  const bare = command.replace(QUOTED, unquoted).replace(/&&|\d?>&\d/g, ';');
  const segments = NOT_PLAIN.test(bare) ? undefined : parseCommand(command);
  return segments !== undefined && segments.length > 0 && segments.every(isListed);
}
