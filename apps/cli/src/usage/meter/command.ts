import { existsSync } from 'node:fs';
import { bySession, DIMENSIONS, sumOf, totalsJson, WEEKDAYS } from '@tf/meter/usage';
import { Command, Option } from 'commander';
import { printable, printJson } from '../../ui/output.ts';
import { agentNamed, nothingFound, openScope, positiveNumber, withScope } from '../scope.ts';
import { type MeterOptions, splitOf } from './options.ts';
import { printSheetCsv, printTable, unpricedModels, unpricedRemark } from './sheet.ts';
import { VIEWS } from './views.ts';

const VIEW_NAMES = [...VIEWS.keys()];

/** `[agent] [view] [path…]`, as ccusage takes its first two. A folder may be named like an agent. */
function parseWords(words: readonly string[]) {
  const rest = [...words];
  const isAgent = VIEWS.has(rest[1] ?? '') || !existsSync(rest[0] ?? '');
  const agent = isAgent ? agentNamed(rest[0] ?? '') : undefined;
  if (agent) rest.shift();
  const view = VIEWS.has(rest[0] ?? '') ? rest.shift() : undefined;
  const [first = ''] = rest;
  if (!view && /^[a-z]+$/.test(first) && !existsSync(first))
    throw new Error(
      `"${first}" is neither a path nor a view. The views are ${VIEW_NAMES.join(', ')}.`,
    );
  return { agent, view, paths: rest };
}

const isSessionId = ([word = '', ...others]: readonly string[]): boolean =>
  others.length === 0 && /^([\da-f][\da-f-]{3,}|last)$/.test(word) && !existsSync(word);

const ONLY_IN: [view: string, flags: Record<string, keyof MeterOptions>][] = [
  ['session', { '--id': 'id' }],
  [
    'blocks',
    {
      '--active': 'active',
      '--recent': 'recent',
      '--session-length': 'sessionLength',
      '--token-limit': 'tokenLimit',
    },
  ],
];

/** A flag that only one view has picks that view, and is refused with any other. */
function viewFor(named: string | undefined, options: MeterOptions): string {
  let view = named;
  for (const [owner, flags] of ONLY_IN) {
    const flag = Object.entries(flags).find(([, key]) => options[key] !== undefined)?.[0];
    if (flag && (view ?? owner) !== owner) throw new Error(`${flag} is for \`meter ${owner}\`.`);
    if (flag) view = owner;
  }
  return view ?? 'daily';
}

async function run(words: string[], given: MeterOptions): Promise<void> {
  const { agent = given.agent, view: named, paths } = parseWords(words);
  const id = named === 'session' && isSessionId(paths) ? paths.pop() : given.id;
  const options = { ...given, agent, id };
  const view = viewFor(named, options);
  const scope = await openScope(paths, options);
  // A table of one session would say nothing that its detail does not.
  const isOneFile =
    paths.length === 1 &&
    /\.jsonl?$/.test(paths[0] ?? '') &&
    (named ?? 'session') === 'session' &&
    view !== 'blocks';
  const isTable = !options.json && !options.csv;
  const detailed =
    id ?? (isOneFile && isTable && bySession(scope.bills).length === 1 ? 'last' : undefined);
  if (detailed !== undefined)
    return (await import('./one-session.ts')).printSession(scope, detailed, options);

  const sheet = VIEWS.get(view)?.(scope, options);
  if (!sheet) throw new Error(`"${view}" is not a view.`);
  const { log } = scope;
  if (isTable) {
    if (sheet.groups.length > 0) return printTable(sheet, log, splitOf(options));
    return console.log(nothingFound(log, paths));
  }
  const total = sumOf(sheet.groups);
  const unpriced = unpricedModels(total);
  if (options.csv) {
    const warning = unpricedRemark(unpriced);
    if (warning) console.error(`tforge: ${printable(warning)}`);
    return printSheetCsv(sheet, splitOf(options));
  }
  const totals = totalsJson(total.totals);
  printJson({ ...sheet.json(), totals, unpricedModels: unpriced, read: log.read });
}

/** ccusage's flags for what the meter always does. */
const accepted = (flags: string) => new Option(flags).hideHelp();

export const meterCommand = () =>
  withScope(new Command('meter'))
    .description('show tokens and cost, for Claude Code, Codex, Gemini and OpenCode')
    .usage('[view] [path...] [options]')
    .argument('[view|path...]', `${VIEW_NAMES.join(', ')}; then transcripts, or folders above some`)
    .option('--model <text>', 'only models whose id holds this text')
    .option('--last <n>', 'the last n days, weeks, months, sessions or blocks', positiveNumber)
    .addOption(new Option('--all', 'list every row').conflicts('last'))
    .addOption(new Option('--by <part>', 'split each row').choices(DIMENSIONS))
    .option('-b, --breakdown', 'split each row by model')
    .option('-i, --instances', 'split each row by project')
    .addOption(new Option('-o, --order <order>', 'oldest or newest first').choices(['asc', 'desc']))
    .addOption(new Option('-w, --start-of-week <day>', '(default: monday)').choices(WEEKDAYS))
    .addOption(new Option('--csv', 'print CSV').conflicts('json'))
    .option('--no-history', 'leave out transcripts that have been deleted')
    .option('--id <session>', 'session: one in detail, by the start of its id or `last`')
    .option('-a, --active', 'blocks: only those that are open')
    .option('-r, --recent', 'blocks: only those of the last three days')
    .option('-n, --session-length <hours>', 'blocks: their length (default: 5)', positiveNumber)
    .option('-t, --token-limit <n|max>', 'blocks: compare the projection with this', (text) =>
      text === 'max' ? text : positiveNumber(text),
    )
    .addOption(accepted('-O, --offline'))
    .addOption(accepted('--compact'))
    .addOption(accepted('--color'))
    .addOption(accepted('--no-color'))
    .addOption(accepted('-m, --mode <mode>').choices(['auto', 'calculate']))
    .action(run);
