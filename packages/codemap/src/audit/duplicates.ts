import { append, remember } from '../collections.ts';
import { answer, checkCount } from '../queries/answer.ts';
import type { Project } from '../store/project.ts';
import type { Site } from '../store/source.ts';
import type { Answer } from '../types.ts';
import { byPlace, functionBodies, scopeOf } from './files.ts';
import { runsOf, similarity, tokensOf } from './shapes.ts';
import type { Duplicate, Scope } from './types.ts';

/** Below this a function is a getter, or hands its work to another. */
const MIN_TOKENS = 14;
/** In a shorter function, the few tokens that differ are the point of it. */
const MIN_NEAR_TOKENS = 50;
const MIN_SIMILARITY = 0.85;

interface Group {
  sites: Site[];
  tokens: string[];
  similarity: number;
}

function identical(project: Project, minTokens: number): Group[] {
  const groups = new Map<string, Group>();
  for (const bodies of functionBodies(project))
    for (const body of bodies) {
      const { site, code, start, end } = body;
      if (site.fact.kind === 'constructor' || end - start < minTokens) continue;
      const tokens = tokensOf(code, body);
      if (tokens.length < minTokens) continue;
      const key = `${code.family} ${tokens.join(' ')}`;
      remember(groups, key, (): Group => ({ sites: [], tokens, similarity: 1 })).sites.push(site);
    }
  return [...groups.values()];
}

const areNested = (a: Group, b: Group) =>
  a.sites.some((one) => b.sites.some((other) => one.isWithin(other) || other.isWithin(one)));

/**
 * Each group joins the first one that it is much like. Two such sets must share one of their rarest
 * few runs, so only those are looked up, and most pairs are never compared.
 */
function mergeSimilar(groups: readonly Group[]): Group[] {
  const long = groups.filter(({ tokens }) => tokens.length >= MIN_NEAR_TOKENS);
  const ids = new Map<string, number>();
  const counts: number[] = [];
  const sets = long.map((group) => {
    const runs = Array.from(runsOf(group.tokens), (run) => remember(ids, run, () => ids.size));
    for (const run of runs) counts[run] = (counts[run] ?? 0) + 1;
    return { group, runs: new Set(runs) };
  });
  const holders = new Map<number, typeof sets>();
  const merged = new Set<Group>();
  for (const own of sets) {
    const rarest = [...own.runs]
      .sort((a, b) => (counts[a] as number) - (counts[b] as number) || a - b)
      .slice(0, Math.floor(own.runs.size * (1 - MIN_SIMILARITY)) + 1);
    const like = [...new Set(rarest.flatMap((run) => holders.get(run) ?? []))].find(
      ({ group, runs }) =>
        similarity(own.runs, runs) >= MIN_SIMILARITY && !areNested(own.group, group),
    );
    if (!like) {
      for (const run of rarest) append(holders, run, own);
      continue;
    }
    const share = Math.min(0.99, Math.floor(100 * similarity(own.runs, like.runs)) / 100);
    like.group.sites.push(...own.group.sites);
    like.group.similarity = Math.min(like.group.similarity, share);
    merged.add(own.group);
  }
  return groups.filter((group) => !merged.has(group));
}

export function audit(
  project: Project,
  options: Scope & { minTokens?: number },
): Answer<Duplicate> {
  const { minTokens = MIN_TOKENS } = options;
  checkCount('least number of tokens', minTokens);
  const isWithin = scopeOf(project, options);
  const groups = mergeSimilar(identical(project, minTokens)).filter(
    ({ sites }) => sites.length > 1 && sites.some(({ source }) => isWithin(source.file)),
  );
  const copied = new Set(groups.flatMap(({ sites }) => sites));
  const waste = ({ sites, tokens }: Group) => (sites.length - 1) * tokens.length;
  const outermost = groups
    .filter(({ sites }) => !sites.every(({ parent }) => parent && copied.has(parent)))
    .sort((a, b) => waste(b) - waste(a));
  return answer(project, outermost, options, ({ sites, tokens, similarity }) => {
    const copies = sites
      .map(({ symbol: { file, line, endLine, qualifiedName } }) => ({
        file,
        line,
        endLine,
        name: qualifiedName,
      }))
      .sort(byPlace);
    const { file, line, name } = copies[0] as (typeof copies)[number];
    return { file, line, name, copies, tokens: tokens.length, similarity };
  });
}
