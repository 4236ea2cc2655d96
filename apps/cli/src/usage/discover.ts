import { loadConfig } from '@tf/engine/config';
import {
  type BareCommand,
  type Chain,
  type Discovery,
  discover,
  type IdlePart,
} from '@tf/engine/usage';
import { dollars, percent, plural, tokens, whole } from '@tf/text/numbers';
import { Command } from 'commander';
import { type Column, fitTable } from '../ui/columns.ts';
import { heading, indented, printJson, printLines, remark, wrap } from '../ui/output.ts';
import { nothingFound, openScope, type ScopeOptions } from './scope.ts';
import { chooseSessions, sessionsText, withProgress, withSessions } from './sessions.ts';

const SHOWN = 8;

const COST: Column<{ cost: number }> = { title: 'Cost', cell: ({ cost }) => dollars(cost) };

const COMMANDS: Column<BareCommand>[] = [
  { title: 'Command', keeps: 'start', cell: ({ command }) => command },
  { title: 'Calls', cell: ({ calls }) => whole(calls) },
  { title: 'Tokens', cell: (row) => tokens(row.tokens) },
  COST,
];

const CHAIN_TITLES: Record<Chain['kind'], string> = {
  'search-then-read': 'search, then read',
  'same-file': 'one file, in pieces',
  'file-by-file': 'one file at a time',
};

const CHAINS: Column<Chain>[] = [
  { title: 'Chain', keeps: 'start', cell: ({ kind }) => CHAIN_TITLES[kind] },
  { title: 'One call', keeps: 'start', spare: 1, cell: ({ instead }) => instead },
  { title: 'Times', spare: 2, cell: ({ chains }) => whole(chains) },
  { title: 'Extra requests', cell: ({ extraRequests }) => whole(extraRequests) },
  COST,
];

const UNUSED: Column<IdlePart>[] = [
  { title: 'Name', keeps: 'start', cell: ({ name }) => name },
  { title: 'Kind', keeps: 'start', cell: ({ kind }) => (kind === 'mcp' ? 'MCP server' : 'skill') },
  { title: 'Conversations', spare: 1, cell: ({ conversations }) => whole(conversations) },
  { title: 'Tokens each', cell: (row) => tokens(row.tokens) },
  COST,
];

function section<Row extends { cost: number }>(title: string, columns: Column<Row>[], rows: Row[]) {
  const rest = rows.slice(SHOWN);
  const restCost = dollars(rest.reduce((sum, { cost }) => sum + cost, 0));
  return [
    heading(title),
    rows.length > 0 ? fitTable(columns, rows.slice(0, SHOWN)) : indented('None found.'),
    rest.length > 0 && indented(`and ${rest.length} more, for ${restCost}`),
  ];
}

function ownToolsText({ calls, otherCalls, share }: Discovery['ownTools']): string {
  const used = Object.entries(calls).map(([name, count]) => `${name} ${count}`);
  const others = `${plural(otherCalls, 'call')} to search, read or edit went to other tools.`;
  return used.length > 0
    ? `Chosen ${percent(share)} of the time: ${used.join(', ')}. ${others}`
    : `Never chosen. ${others}`;
}

async function run(paths: string[], options: ScopeOptions): Promise<void> {
  const scope = await openScope(paths, options);
  const found = await withProgress((onProgress) =>
    discover(scope.log, chooseSessions(scope, options), loadConfig(process.cwd()), onProgress),
  );
  if (options.json) return printJson(found);
  if (found.sessions === 0) return console.log(nothingFound(scope.log, paths));
  printLines([
    wrap(`${sessionsText(found)}.`),
    ...section('Commands with no compactor', COMMANDS, found.commands),
    ...section('Look-ups that one call would have answered', CHAINS, found.chains),
    ...section('Paid for and never used', UNUSED, found.unused),
    heading("tforge's tools"),
    indented(ownToolsText(found.ownTools)),
    '',
    remark(
      'Estimates at list prices. A cost counts every request that carried the text. --json lists all.',
    ),
  ]);
}

export const discoverCommand = () =>
  withSessions(new Command('discover'))
    .description(
      'show what else would save: bare commands, look-up chains, unused servers and skills',
    )
    .action(run);
