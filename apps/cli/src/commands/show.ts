import { readFileSync } from 'node:fs';
import { FileStash, ownStashFolder, stashFileName, stashIdIn } from '@tf/engine';
import { Command, InvalidArgumentError } from 'commander';
import { ADAPTERS } from '../adapters.ts';
import { jsonOption } from '../options.ts';
import { listStash, searchStash } from '../stash-index.ts';
import { printJson, table } from '../ui/format.ts';

interface Options {
  grep?: RegExp;
  lines?: [from: number, to: number];
  session?: string;
  json?: boolean;
}

function parseRange(range: string): Options['lines'] {
  const [, from, dash, to] = /^(\d+)(-)?(\d+)?$/.exec(range) ?? [];
  const last = dash ? Number(to ?? Number.POSITIVE_INFINITY) : Number(from);
  if (!(Number(from) >= 1 && last >= Number(from)))
    throw new InvalidArgumentError('Use a range such as 40-80.');
  return [Number(from), last];
}

function parsePattern(pattern: string): RegExp {
  try {
    return new RegExp(pattern);
  } catch (error) {
    throw new InvalidArgumentError(`${(error as Error).message}.`);
  }
}

function find(given: string): string {
  const id = stashIdIn(given) ?? stashIdIn(stashFileName(given.replace(/^tf-/, '')));
  if (!id) throw new Error(`"${given}" is not a stash id. A note gives one as ten hex digits.`);
  const own = new FileStash(ownStashFolder());
  if (own.has(id)) return own.pathOf(id);
  const [file] = ADAPTERS.flatMap((adapter) => adapter.findStashed(stashFileName(id)));
  if (!file) throw new Error(`Nothing is stashed as ${id}. Its transcript may have been deleted.`);
  return file;
}

function print(id: string, { grep, lines }: Options): void {
  const text = readFileSync(find(id), 'utf8');
  if (!grep && !lines) return void process.stdout.write(text);
  const all = text.replace(/\n$/, '').split('\n');
  const [from, to] = lines ?? [1, all.length];
  const chosen = all
    .slice(from - 1, to)
    .flatMap((line, index) => (!grep || grep.test(line) ? [`${from + index}:${line}`] : []));
  if (chosen.length === 0) throw new Error(`None of its ${all.length} lines matches.`);
  console.log(chosen.join('\n'));
}

function list({ session, json }: Options): void {
  const listing = listStash(session);
  const rows = listing.entries.map(({ id, at, lines, start }) => [
    id,
    at.slice(0, 16),
    start,
    `${lines}`,
  ]);
  if (json) printJson(listing);
  else
    console.log(
      rows.length > 0 ? table(['id', 'UTC', 'start', 'lines'], rows, 3) : 'Nothing is stashed.',
    );
}

function search(pattern: RegExp, { session, json }: Options): void {
  const { results, total } = searchStash(pattern, session);
  if (json) return void printJson({ results, total });
  if (total === 0) throw new Error('No stashed line matches.');
  for (const { id, line, text } of results) console.log(`${id}:${line}:${text}`);
  if (total > results.length) console.log(`The first ${results.length} of ${total} matches.`);
}

function run(id: string | undefined, options: Options): void {
  if (id !== undefined) print(id, options);
  else if (options.lines) throw new Error('--lines needs an id. `tforge show` lists them.');
  else if (options.grep) search(options.grep, options);
  else list(options);
}

export const showCommand = () =>
  new Command('show')
    .description("print stashed text, or list or search a session's stash")
    .argument('[id]', 'the id or the file that a note names')
    .option('--grep <regex>', 'only the lines that match, numbered', parsePattern)
    .option('--lines <a-b>', 'only these lines, numbered', parseRange)
    .option('--session <id>', 'with no id: this session, and not the current or latest one')
    .addOption(jsonOption())
    .action(run);
