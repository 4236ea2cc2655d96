import { CodeMapError } from '../errors.ts';
import type { Project } from '../store/project.ts';
import type { Site } from '../store/source.ts';
import type { Answer, Limit, Match, Place, Progress } from '../types.ts';

export const TOP_LEVEL = '(top level)';
const MAX_LINE = 240;
const TEST_FILE =
  /(?:^|\/)(?:tests?|__tests__|specs?|\w*Tests|[\w.]+\.Tests?)\/|[._-](?:test|spec)s?\.\w+$|(?:^|\/)(?:test_[^/]*|tests?\.\w+|conftest\.py)$|[a-z](?:Tests?|Spec)\.\w+$/;

export function checkCount(what: string, count: number | undefined): void {
  if (count === undefined || count === Number.POSITIVE_INFINITY) return;
  if (!Number.isInteger(count) || count < 0)
    throw new CodeMapError('bad-query', `The ${what} must be a whole number, not ${count}.`);
}

/** Only the results within the limit are built. */
export function answer<Item, Result>(
  { indexing }: { indexing?: Progress | undefined },
  items: readonly Item[],
  { limit }: Limit,
  toResult: (item: Item) => Result,
): Answer<Result> {
  checkCount('limit', limit);
  return {
    results: items.slice(0, limit).map(toResult),
    total: items.length,
    ...(indexing && { indexing }),
  };
}

export function placeOf(file: string, line: number, site: Site | undefined): Place {
  return {
    file,
    line,
    name: site?.fact.name ?? TOP_LEVEL,
    qualifiedName: site?.symbol.qualifiedName ?? TOP_LEVEL,
  };
}

/** Trimmed, and cut down to the part around `around` if it is very long. */
export function lineText(
  project: Project,
  file: string,
  line: number,
  around: string | RegExp = '',
): string {
  const text = project.lines(file).slice(line).trim();
  if (text.length <= MAX_LINE) return text;
  const at = typeof around === 'string' ? text.indexOf(around) : text.search(around);
  const start = Math.max(0, at - MAX_LINE / 2);
  return `${start > 0 ? '…' : ''}${text.slice(start, start + MAX_LINE)}${start + MAX_LINE < text.length ? '…' : ''}`;
}

export const isTestFile = (file: string): boolean => TEST_FILE.test(file);

export function isTest(file: string, site: Site | undefined): boolean {
  for (let outer = site; outer; outer = outer.parent)
    if (outer.fact.isTest || outer.fact.kind === 'test') return true;
  return isTestFile(file);
}

export const DOUBT: Record<Match, number> = { exact: 0, inherited: 1, name: 2 };

export const weaker = (a: Match, b: Match): Match => (DOUBT[a] >= DOUBT[b] ? a : b);
