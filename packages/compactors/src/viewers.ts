import type { Segment } from '@tf/shell';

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
  ['bat less more nl tac zcat xxd od hexdump strings read man pdftotext', always],
  ['awk gawk jq yq cut sort uniq tr column comm paste wc diff cmp', always],
  ['ls tree find fd du df stat ps lsof env printenv journalctl dmesg', always],
  ['curl gh aws sqlite3 psql mysql tforge', always],
  ['grep egrep fgrep zgrep rg ag ack', lacksArg(/^(?:-q|--quiet$)/)],
  ['sed', lacksArg(/^(?:-i|--in-place)/)],
  ['perl', ({ args }) => args.some((arg) => /^-[0-9alw]{0,5}[np][ae]{0,2}$/.test(arg))],
  ['json.tool', always],
  [
    'git',
    hasArg(
      'diff show log status blame grep reflog shortlog branch tag config range-diff diff-tree ' +
        'cat-file ls-files ls-tree ls-remote rev-list for-each-ref list --stdout',
    ),
  ],
  ['npm pnpm yarn pip pip3 uv cargo go', hasArg('ls list view show info why freeze tree metadata')],
  ['docker podman kubectl', hasArg('logs get describe inspect ps images config top events')],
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

/**
 * Whether a segment prints text that the agent chose to see. Output does not say which segment
 * wrote which line, so one such segment lets the whole of it through.
 */
export function showsRequestedText(segment: Segment): boolean {
  if (segment.writes.length > 0) return false;
  return asksForDocument(segment) || isViewer(segment) || carriesViewer(segment);
}
