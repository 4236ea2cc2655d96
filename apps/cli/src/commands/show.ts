import { readFileSync } from 'node:fs';
import { linePicker, locateStashed } from '@tf/engine/stash-lines';
import { Command } from 'commander';
import { ADAPTERS } from '../adapters.ts';
import { jsonOption } from '../options.ts';
import { listStash, searchStash } from '../stash-index.ts';
import { printJson } from '../ui/output.ts';
import { table } from '../ui/table.ts';

interface Options {
  grep?: string;
  lines?: string;
  session?: string;
  json?: boolean;
}

async function print(id: string, { grep, lines }: Options): Promise<void> {
  const pick = linePicker({ grep, lines });
  const file = await locateStashed(id, (name) => ADAPTERS.flatMap((one) => one.findStashed(name)));
  const whole = readFileSync(file, 'utf8');
  if (!grep && !lines) process.stdout.write(whole);
  else for (const { line, text } of pick(whole)) console.log(`${line}:${text}`);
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

async function run(id: string | undefined, options: Options): Promise<void> {
  if (id !== undefined) await print(id, options);
  else if (options.lines) throw new Error('--lines needs an id. `tforge show` lists them.');
  else if (options.grep) search(new RegExp(options.grep), options);
  else list(options);
}

export const showCommand = () =>
  new Command('show')
    .description("print stashed text, or list or search a session's stash")
    .argument('[id]', 'the id or the file that a note names')
    .option('--grep <regex>', 'only the lines that match, numbered')
    .option('--lines <a-b>', 'only these lines, numbered')
    .option('--session <id>', 'with no id: this session, and not the current or latest one')
    .addOption(jsonOption())
    .action(run);
