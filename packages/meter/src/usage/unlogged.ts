import { inputTokens, type Origin, type Statement, type Usage } from '@tf/transcripts/charges';
import type { PriceList } from '../prices/price-list.ts';
import { undatedId } from '../prices/rates.ts';
import { type Bill, billOf, price } from './bills.ts';
import { AT, type FileUsage, INPUT, ORIGIN, SEARCHES, WIDTH } from './file-usage.ts';
import { entry } from './totals.ts';

export const UNLOGGED = 'unlogged calls';

/** In the order of a request's numbers. */
const KINDS = ['input', 'cacheRead', 'cacheWrite5m', 'cacheWrite1h', 'output'] as const;

interface Account {
  file: string;
  statement: Statement;
  /** By model: what the statement holds and no request explains. Searches come after the kinds. */
  rest: Map<string, number[]>;
  /** A request's model is not in the statement, as when a gateway renames it. */
  isAtOdds?: boolean;
}

function accountOf(file: string, statement: Statement): Account {
  const rest = new Map<string, number[]>();
  for (const { model, usage, searches } of statement.models) {
    const known = rest.get(undatedId(model));
    const counts = [...KINDS.map((kind) => usage[kind]), searches];
    rest.set(
      undatedId(model),
      counts.map((count, index) => count + (known?.[index] ?? 0)),
    );
  }
  return { file, statement, rest };
}

function subtract(account: Account, { numbers, origins }: FileUsage, sessionId: string): void {
  const { from, until = Number.POSITIVE_INFINITY } = account.statement;
  const rests = origins.map(({ model }) => account.rest.get(undatedId(model)));
  for (let row = 0; row < numbers.length; row += WIDTH) {
    const [index, at] = [numbers[row + ORIGIN] as number, numbers[row + AT] as number];
    if (origins[index]?.sessionId !== sessionId || at < from || at >= until) continue;
    const rest = rests[index];
    account.isAtOdds ||= !rest;
    for (let kind = 0; rest && kind <= KINDS.length; kind++) {
      const column = kind < KINDS.length ? INPUT + kind : SEARCHES;
      rest[kind] = (rest[kind] as number) - (numbers[row + column] as number);
    }
  }
}

function billsOf({ file, statement, rest, isAtOdds }: Account, prices: PriceList): Bill[] {
  return [...rest].flatMap(([name, counts]) => {
    // The log holds more than the statement, so the statement is of only part of the session.
    if (isAtOdds || counts.some((count) => count < 0)) return [];
    const usage = Object.fromEntries(
      KINDS.map((kind, index) => [kind, counts[index]]),
    ) as unknown as Usage;
    if (inputTokens(usage) + usage.output === 0) return [];
    const model = statement.models.find((one) => undatedId(one.model) === name)?.model ?? name;
    const origin: Origin = { ...statement.origin, model, subagentId: UNLOGGED, subagent: UNLOGGED };
    // It is a sum of small calls, so no long-context tier applies.
    return price(
      { ...billOf(usage, origin, statement.at, prices), file },
      prices,
      0,
      counts.at(-1),
    );
  });
}

/**
 * Titles, suggestions and web searches are billed, and get no row. They are what the host's own
 * statement of a session holds beyond its requests. `files` must have been deduplicated.
 */
export function unloggedBills(files: readonly FileUsage[], prices: PriceList): Bill[] {
  const accounts = new Map<number, Account>();
  const sessions = new Map<string, number>();
  for (const { path, statement } of files) {
    if (!statement) continue;
    // Copies of one transcript have one start.
    if (statement.at > (accounts.get(statement.from)?.statement.at ?? 0))
      accounts.set(statement.from, accountOf(path, statement));
    sessions.set(statement.origin.sessionId, statement.from);
  }
  if (accounts.size === 0) return [];
  const filesOf = new Map<string, Set<FileUsage>>();
  for (const file of files)
    for (const { sessionId } of file.origins) entry(filesOf, sessionId, () => new Set()).add(file);
  for (const [sessionId, from] of sessions)
    for (const file of filesOf.get(sessionId) ?? [])
      subtract(accounts.get(from) as Account, file, sessionId);
  return [...accounts.values()].flatMap((account) => billsOf(account, prices));
}
