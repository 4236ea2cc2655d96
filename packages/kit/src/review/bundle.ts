import type { Affected, Caller, CodeMap } from '@tf/codemap';
import { clip, groupBy, note, plural } from '@tf/text';
import { fits } from '../budget.ts';
import type { ToolContext } from '../context.ts';
import { ifMapped } from '../if-mapped.ts';
import { callerLines } from '../text/links.ts';
import { byFile } from '../text/lists.ts';
import { testLines } from '../text/tests.ts';
import type { Answer } from '../tool.ts';
import { type Detail, diffOf, type FileDiff, hunkLines, type Touched } from './hunks.ts';
import { type Comparison, versionsOf } from './versions.ts';

/** The first that fits the budget is used. */
const DETAILS: readonly Detail[] = [
  { isWhole: true, context: 2 },
  { isWhole: false, context: 3 },
  { isWhole: false, context: 0 },
];
const CALLERS_LISTED = { signature: 12, removed: 12, body: 4, added: 4 };
const MAX_SYMBOLS_FOLLOWED = 40;
const MAX_TEST_FILES = 8;

interface Followed {
  file: string;
  name: string;
  line: number;
  change: Touched['change'];
  callers: Caller[];
  tests: Affected[];
}

async function follow(
  map: CodeMap,
  file: string,
  { definition, change }: Touched,
): Promise<Followed> {
  const { qualifiedName: name, line } = definition;
  const about = { file, name, line, change };
  if (change === 'removed') {
    // Nothing resolves to what is gone, so its name is searched for, unless another definition has it.
    const isShared = (await ifMapped(map.symbols(definition.name))).length > 0;
    const hits = isShared ? [] : await ifMapped(map.search(definition.name, { isWord: true }));
    const callers = hits.map(
      (hit): Caller => ({
        ...hit,
        text: hit.text.trim(),
        isCall: false,
        match: 'name',
        target: name,
      }),
    );
    return { ...about, callers, tests: [] };
  }
  const target = `${file}#${name}`;
  const tests = await ifMapped(map.tests(target));
  const inTests = new Set(tests.map((test) => test.file));
  const all = await ifMapped(map.callers(target, { inherited: true }));
  // A new signature can break a test as it does any caller. Otherwise the list of tests says enough.
  return {
    ...about,
    tests,
    callers: all.filter((one) => change === 'signature' || !inTests.has(one.file)),
  };
}

function reachLines(followed: Followed[], total: number): string[] {
  const callers = followed.flatMap(({ name, change, callers }) => {
    const most = CALLERS_LISTED[change];
    const count = `${callers.length > most ? `${most} of ` : ''}${plural(callers.length, change === 'removed' ? 'mention' : 'caller')}`;
    const kind = {
      signature: ', with a new signature',
      removed: ', removed',
      added: ', new',
      body: '',
    }[change];
    if (change === 'removed' && callers.length === 0) return [];
    return [`## ${name}${kind}: ${count}`, ...callerLines(callers.slice(0, most))];
  });
  const tests = new Map(
    followed
      .flatMap((one) => one.tests)
      .sort((a, b) => a.depth - b.depth)
      .map((test) => [`${test.file}:${test.qualifiedName}`, test]),
  );
  const files = [...groupBy([...tests.values()], ({ file }) => file)].map(
    ([, all]) => `${testLines(all.slice(0, 1))}${all.length > 1 ? ` +${all.length - 1}` : ''}`,
  );
  const untested = followed.filter((one) => one.change !== 'removed' && one.tests.length === 0);
  return [
    ...callers,
    ...(total > followed.length
      ? [`${total - followed.length} more definitions were not followed.`]
      : []),
    ...(files.length > 0
      ? [`## Tests, in ${plural(files.length, 'file')}`, ...files.slice(0, MAX_TEST_FILES)]
      : []),
    ...(untested.length > 0
      ? [`No test reaches: ${untested.map(({ name }) => name).join(', ')}`]
      : []),
  ];
}

function fileHeading({ file, from, status, withheld, added, removed }: FileDiff): string {
  const kinds = { added: ' new', deleted: ' deleted', renamed: ` was ${from}`, modified: '' };
  const isInvisible = status === 'modified' && added + removed === 0;
  const size =
    withheld ?? (isInvisible ? 'only its mode, line ends or a submodule' : `+${added} -${removed}`);
  return `## ${file}${kinds[status]} (${size})`;
}

const symbolLines = (diffs: FileDiff[]): string[] =>
  byFile(
    diffs.flatMap(({ file, symbols }) => symbols.map((one) => ({ file, ...one }))),
    ({ definition, change }) =>
      `${definition.line} ${change} ${clip(definition.qualifiedName, 60)}`,
  );

/** The changes, then what calls and tests them, in as much detail as the budget allows. */
export async function reviewBundle(
  comparison: Comparison,
  context: ToolContext,
  within: string[] = [],
): Promise<Answer> {
  const keeps = (file: string) =>
    within.length === 0 || within.some((path) => path === '' || `${file}/`.startsWith(`${path}/`));
  const diffs: FileDiff[] = [];
  for (const versions of await versionsOf(comparison, context, keeps))
    diffs.push(await diffOf(versions));
  const urgency = ({ change }: Touched) =>
    ['removed', 'signature', 'body', 'added'].indexOf(change);
  const symbols = diffs
    .flatMap(({ file, symbols }) => symbols.map((one) => ({ file, ...one })))
    .filter(
      ({ file, definition }) =>
        definition.kind !== 'test' && !/(?:^|[/._-])(?:tests?|spec)[/._-]/i.test(file),
    )
    .sort((a, b) => urgency(a) - urgency(b));
  const followed: Followed[] = [];
  for (const one of symbols.slice(0, MAX_SYMBOLS_FOLLOWED))
    followed.push(await follow(await context.map(), one.file, one));

  const sum = (key: 'added' | 'removed') => diffs.reduce((total, diff) => total + diff[key], 0);
  const isElsewhere =
    comparison.to && followed.length > 0 ? '. Callers and tests are those of the working tree' : '';
  const title = `${comparison.title}: ${plural(diffs.length, 'file')}, +${sum('added')} -${sum('removed')}${isElsewhere}`;
  const reach = reachLines(followed, symbols.length);
  const hunks = (detail: Detail) =>
    diffs.flatMap((diff) => [
      fileHeading(diff),
      ...(diff.status === 'deleted' ? [] : hunkLines(diff, detail)),
    ]);
  const fitting = DETAILS.map((detail) => [title, ...hunks(detail), ...reach]).find((lines) =>
    fits(lines.join('\n'), context.budget),
  );
  // What is over the budget goes from the end, so the overview then comes first.
  const overview = () => [
    title,
    note('too large to show at once. Name some paths to see their changes'),
    ...diffs.map((diff) => fileHeading(diff).slice('## '.length)),
    '## Definitions',
    ...symbolLines(diffs),
    ...reach,
    ...hunks({ isWhole: false, context: 3 }),
  ];
  const files = diffs.map((diff) => {
    const { file, from, status, withheld, added, removed } = diff;
    return {
      file,
      from,
      status,
      withheld,
      added,
      removed,
      hunks: hunkLines(diff, { isWhole: true, context: 2 }).join('\n'),
    };
  });
  return { data: { ...comparison, files, results: followed }, lines: fitting ?? overview() };
}
