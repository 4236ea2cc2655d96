import type { Segment } from '@tf/shell';
import { operandsOf } from '../shared/commands.ts';
import { protectOpen } from '../shared/spans.ts';
import type { Compactor, Page } from '../types.ts';

const EVERYTHING =
  /^--(?:debug|full-trace|(?:full-)?stacktrace|backtrace|collect-only|co|dry-run|just-print|list[\w-]{0,20}|explainFiles|traceResolution|showConfig)$|^(?:V|VERBOSE)=1$/;
const MORE =
  /^(?:-[qsx]{0,3}v{1,4}[qsx]{0,3}|-r[a-zA-Z]{0,5}[AP]|--(?:verbose(?:=true)?|testdox|(?:reporters?|loglevel)=(?:verbose|tree)))$/;
const PRINTED = /^--(?:capture=(?:no|tee-sys)|no-?capture|show-output)$/;

/** Flags that mean so only to some programs. To most, `-s` means silent. */
const OWN_FLAGS: [program: RegExp, flag: RegExp, wish: Wish][] = [
  [/^py\.?test/, /^-[qx]{0,2}s[qx]{0,2}$/, 'printed'],
  [/^ctest$/, /^-(?:VV?|N)$/, 'everything'],
  [/^g?make$|^ninja$/, /^-n$/, 'everything'],
  [/^mvnw?$/, /^-[Xe]$/, 'everything'],
  [/^gradlew?$/, /^(?:--info|-[idsS]|tasks)$/, 'everything'],
  [/^mix$/, /^--trace$/, 'more'],
  [/^(?:rspec|bundle)$/, /^(?:-fd|(?:-f|--format)=d(?:oc|ocumentation)?)$/, 'more'],
  [/^dotnet$/, /^(?:-v|--verbosity)[=:][nd]|verbosity=[nd]/, 'more'],
];

/** To these, `-v` is a volume, an inverted match, a variable or a level that may be "quiet". */
const OTHER_V = /^(?:docker|podman|[efz]?grep|rg|g?awk|dotnet|command)$/;
const RUNS_TESTS = /^(?:[\w.-]{0,9}test(?:[:-][\w:-]+)?|jest|mocha|rspec|pest|phpunit)$/;

/** `more` is a test runner's list of tests, and `printed` is what they print. */
type Wish = 'everything' | 'more' | 'printed';

function wishesOf(segment: Segment): Wish[] {
  const { program, args } = segment;
  const has = (flag: RegExp) =>
    args.some((arg, at) => flag.test(arg) || flag.test(`${arg}=${args[at + 1]}`));
  const wishes = OWN_FLAGS.flatMap(([name, flag, wish]) =>
    name.test(program) && has(flag) ? [wish] : [],
  );
  if (has(EVERYTHING)) wishes.push('everything');
  if (has(PRINTED)) wishes.push('printed');
  if (has(MORE) && !OTHER_V.test(program)) {
    const isTest = [program, ...operandsOf(segment).slice(0, 2)].some((word) =>
      RUNS_TESTS.test(word),
    );
    wishes.push(isTest ? 'more' : 'everything');
  }
  return wishes;
}

/** Whether the command asks for the name of every test. */
export const asksForMore = ({ segments }: Page): boolean =>
  segments.flatMap(wishesOf).includes('more');

/** Keeps what a flag asked for. A test run still loses what its family knows to be noise. */
export const verbose: Compactor = {
  name: 'verbose',
  select({ lines, segments }, selection) {
    const wishes = segments.flatMap(wishesOf);
    if (wishes.includes('everything')) selection.protect(0, lines.length - 1);
    else if (wishes.length > 0) protectOpen(selection, 0, lines.length - 1);
  },
};
