import type { Segment } from '@tf/shell';
import { hasOption, runs } from './shared/commands.ts';
import type { Pipeline } from './types.ts';

type Test = (segment: Segment) => boolean;

const words = (list: string) => list.split(' ');
const always: Test = () => true;
const hasArg = (list: string): Test => {
  const wanted = new Set(words(list));
  return ({ args }) => args.some((arg) => wanted.has(arg));
};
const lacksArg =
  (pattern: RegExp): Test =>
  ({ args }) =>
    !args.some((arg) => pattern.test(arg));

/** At the end of a pipe, `tail -80` is a window on another command rather than a view of a file. */
const readsFile: Test = ({ args, readsPipe, heredocs }) =>
  (!readsPipe && heredocs.length === 0) || args.some((arg) => !/^(?:-|\+?\d+$)/.test(arg));

/** A throw-away script that opens a file is a filter of the agent's own making. */
const scriptReadsFile: Test = ({ args, heredocs }) =>
  args.concat(heredocs).some((script) => /\bopen\(|readFile|read_[a-z]|\bstdin\b/.test(script));

const isTforge: Test = ({ args }) => /(?:^|[\\/])tforge(?:\.[cm]?js)?$/.test(args[0] ?? '');

const table: [programs: string, shows: Test][] = [
  ['cat head tail', readsFile],
  [
    'bat less more nl tac zcat bzcat xzcat base64 xxd od hexdump strings read man pdftotext',
    always,
  ],
  [
    'batcat iconv expand fold xmllint colordiff sdiff diff3 difft Get-Content Select-String',
    always,
  ],
  ['hg svn jj helm', hasArg('diff show cat log annotate blame template get')],
  ['unzip', hasArg('-p -c')],
  ['tar', ({ args }) => args.some((arg) => /^-?[a-zA-Z]{0,5}O[a-z]{0,3}$|^--to-stdout$/.test(arg))],
  ['awk gawk jq yq cut sort uniq tr column comm paste wc diff cmp', always],
  ['ls tree find fd fdfind du df stat ps lsof env printenv journalctl dmesg', always],
  ['curl', lacksArg(/^(?:-[a-zA-Z]*[oO]|--output|--remote-name)$/)],
  ['gh aws sqlite3 psql mysql tforge', always],
  ['grep egrep fgrep zgrep rg ag ack', lacksArg(/^(?:-q|--quiet$)/)],
  ['sed', lacksArg(/^(?:-i|--in-place)/)],
  ['perl', ({ args }) => args.some((arg) => /^-[0-9alw]{0,5}[np][ae]{0,2}$/.test(arg))],
  ['json.tool', always],
  [
    'git',
    hasArg(
      'diff show log status blame annotate grep reflog shortlog branch tag config range-diff diff-tree ' +
        'cat-file ls-files ls-tree ls-remote rev-list for-each-ref list --stdout',
    ),
  ],
  [
    'npm pnpm yarn pip pip3 uv cargo go apt',
    hasArg('ls list view show info why freeze tree metadata'),
  ],
  [
    'docker docker-compose podman kubectl',
    hasArg('logs get describe inspect ps images config top events'),
  ],
  ['python python3 ruby', scriptReadsFile],
  ['node bun', (segment) => isTforge(segment) || scriptReadsFile(segment)],
];

const viewers = new Map(
  table.flatMap(([programs, shows]) => words(programs).map((name) => [name, shows] as const)),
);

const carriers = new Set(words('xargs ssh watch parallel docker podman kubectl'));

/** `xargs cat` and `ssh host 'tail log'` name a viewer somewhere in their arguments. */
function carriesViewer(segment: Segment): boolean {
  if (!carriers.has(segment.program)) return false;
  const args = segment.args.concat(segment.heredocs).flatMap((arg) => arg.split(/[\s;|&()/]+/));
  return [...new Set(args)].some((program) => isViewer({ ...segment, program, args }));
}

const isViewer: Test = (segment) => viewers.get(segment.program)?.(segment) ?? false;

const asksForDocument = hasArg('--help --json');

const showsRequestedText: Test = (segment) =>
  segment.writes.length === 0 &&
  (asksForDocument(segment) || isViewer(segment) || carriesViewer(segment));

/** Whether a pipeline prints text that the agent chose to see. */
export const isView = ({ source, filters }: Pipeline): boolean =>
  showsRequestedText(source) || filters.some(showsRequestedText);

const quotes = runs('grep|egrep|fgrep|rg|ag', 'git grep|diff|show|log', 'gh pr diff');

/** Whether escape codes in a view can only be a part of the files that it quotes. */
export const quotesEscapes = ({ source }: Pipeline): boolean =>
  quotes(source) && !hasOption(source, /colou?r(?!=never)|^--pretty$/);

const lists = runs(
  'ls|tree|fd|du|df|stat|ps|lsof|wc',
  'git status|branch|tag|ls-files|shortlog|reflog',
  'git stash|worktree list',
  'npm|pnpm|yarn|pip|pip3|apt ls|list|freeze',
  'uv pip list|freeze',
  'docker|podman ps|images',
);
const GIT_SUMMARY = /^--(?:oneline|stat|shortstat|numstat|name-only|name-status)\b/;

/** Names, sizes and states in the tool's own format, which no other tool's report can hide in. */
function isListing(segment: Segment): boolean {
  if (segment.program === 'find') return !hasOption(segment, /^-(?:exec|ok)/);
  if (segment.program !== 'git') return lists(segment);
  if (hasOption(segment, /^(?:-[pu]|--patch|-v+|--verbose)$/)) return false;
  return lists(segment) || hasOption(segment, GIT_SUMMARY);
}

/** Whether a view may hold any text at all, such as a saved test report. */
export const showsAnyText = ({ source, filters }: Pipeline): boolean =>
  !isListing(source) || filters.some(({ program }) => !/^(?:e?grep|sort|uniq|wc)$/.test(program));
