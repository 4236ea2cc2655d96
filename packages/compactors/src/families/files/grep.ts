import type { Segment } from '@tf/shell';
import { capListing } from '../../shared/cap.ts';
import { hasOption, runs } from '../../shared/commands.ts';
import { groupNeighbours, layOut } from '../../shared/stretches.ts';
import { lineByLine, unboundedSource, unfiltered } from '../../shared/views.ts';
import type { Compactor } from '../../types.ts';

export const searches = runs('grep|egrep|fgrep|rg|ag', 'git grep');
export const NAMES_ONLY = /^-(?![egtT])[a-zA-Z]*l[a-zA-Z]*$|^--(?:files|name-only)/;
const OTHER_FORMAT = /^-[a-zA-Z]*[hcZ0][a-zA-Z]*$|^--(?:no-filename|count|json|heading|null|help)/;
const CONTEXT = /^-[a-zA-Z]*[ABC]\d*$|^-\d|^--(?:after-|before-)?context/;
const VALUED =
  /^(?:-[a-zA-Z]*[ABCefmgtT]|--(?:i?glob|type|type-not|regexp|include|exclude(?:-dir)?))$/;

const NUMBERED = /^([^\s:]{1,300}):\d+:/;
const PLAIN = /^(?=[^\s:./]{0,300}[./])([^\s:]{2,300}):/;
/** In `a.ts-12-10:30:00`, the colons belong to a line of context. */
const IS_CONTEXT = /\.\w+-\d+-/;
const AFTER_PATH = /[:-]\d+[:-]/y;
const MINIFIED = { length: 4000, head: 400 };

const showsMatches = (grep: Segment) =>
  searches(grep) &&
  !grep.readsPipe &&
  !hasOption(grep, NAMES_ONLY) &&
  !hasOption(grep, OTHER_FORMAT) &&
  !(grep.program === 'rg' && hasOption(grep, /^-[a-zA-Z]*I/));

/** How the names of the searched files must begin. */
function rootsOf({ program, args }: Segment): string[] {
  const operands = args.filter(
    (arg, at) => !arg.startsWith('-') && !VALUED.test(args[at - 1] ?? ''),
  );
  const patterns = args.some((arg) => /^(?:-[ef]|--regexp)$/.test(arg)) ? 0 : 1;
  const paths = program === 'git' ? [] : operands.slice(patterns);
  return paths.length === 0 ? [''] : paths.map((path) => path.replace(/[*?{[$~].*/s, ''));
}

/**
 * Reads the file that a match is in. A search of one log prints no names, though the log's lines
 * may begin with some: those do not lie under what was searched.
 */
function fileReader(greps: readonly Segment[]) {
  const roots = greps.flatMap(rootsOf);
  const isNumbered = greps.every((grep) => hasOption(grep, /^-[a-zA-Z]*n|^--line-number/));
  const isAmbiguous = !isNumbered && greps.some((grep) => hasOption(grep, CONTEXT));
  let last: string | undefined;
  const fileOf = (line: string) => {
    if (last && line[last.length] === ':' && line.startsWith(last)) return last;
    const path = (isNumbered ? NUMBERED : PLAIN).exec(line)?.[1];
    if (!path || isAmbiguous || IS_CONTEXT.test(path) || /^\d+(?:-|$)/.test(path)) return undefined;
    last = roots.some((root) => path.startsWith(root)) ? path : undefined;
    return last;
  };
  return { fileOf, isNumbered };
}

function continues(line: string, file: string | undefined): boolean {
  AFTER_PATH.lastIndex = file?.length ?? 0;
  return file !== undefined && line.startsWith(file) && AFTER_PATH.test(line);
}

/** Names each file once, above its lines. Every line keeps its number and its exact text, indent too. */
export const grep: Compactor = {
  name: 'grep',
  view: lineByLine(showsMatches),
  select(page, selection) {
    const greps = page.views.map(({ source }) => source).filter(showsMatches);
    // Another view's lines could be taken for matches, or for lines of the file above them.
    if (greps.length < page.views.length) return;
    const { fileOf, isNumbered } = fileReader(greps);
    layOut(
      page,
      selection,
      // A blank line ends no stretch, or the next search's lines would fall under this one's heading.
      (line) => line.length <= MINIFIED.length && [line],
      (stretch) => {
        const lines = stretch.flat();
        const files = lines.map(fileOf);
        // Context lies on both sides of a match, and its own file name cannot be told from its text.
        for (const step of [1, -1]) {
          for (let at = step > 0 ? 0 : lines.length - 1; lines[at] !== undefined; at += step) {
            if (continues(lines[at] ?? '', files[at - step])) files[at] ??= files[at - step];
          }
        }
        // Under a heading, a match from the search of one file would seem to be in another.
        if (lines.some((line, at) => !files[at] && /^(?:\d+[:-]|:)/.test(line))) return undefined;
        const rows = lines.map((line, at) => {
          const isGap = line === '--' && files[at - 1] === files[at + 1];
          const file = isGap ? files[at - 1] : files[at];
          return { file, line, rest: isGap ? line : line.slice((file?.length ?? 0) + 1) };
        });
        return groupNeighbours(rows, ({ file }) => file).flatMap(([file, group]) =>
          file && group.length > 1
            ? [`${file}:`, ...group.map(({ rest }) => (isNumbered ? rest : `:${rest}`))]
            : group.map(({ line }) => line),
        );
      },
    );
  },
};

export const capGrep: Compactor = {
  name: 'cap-grep',
  view: unfiltered(showsMatches),
  select(page, selection) {
    const source = unboundedSource(page);
    if (!source || hasOption(source, /^-m|^--max-count/) || hasOption(source, CONTEXT)) return;
    const isRecursive =
      !source.program.endsWith('grep') || hasOption(source, /^-[a-zA-Z]*[rR]|^--rec/);
    if (!isRecursive) return;
    const { fileOf } = fileReader([source]);
    capListing(page, selection, { unit: 'matches', groupOf: fileOf });
    page.lines.forEach((line, at) => {
      if (
        line.length <= MINIFIED.length ||
        !/\.min\.|\.map$|node_modules|dist\//.test(fileOf(line) ?? '')
      )
        return;
      selection.shorten(at, MINIFIED.head, 0);
    });
  },
};
