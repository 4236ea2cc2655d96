import { byText, remember, unique } from '../collections.ts';
import { FUNCTIONS } from '../parse/facts.ts';
import { graphOf, type Use } from '../resolve/graph.ts';
import type { Project } from '../store/project.ts';
import type { Site } from '../store/source.ts';
import type {
  Answer,
  Callee,
  CallersAnswer,
  CallersOptions,
  ChainStep,
  Depth,
  Limit,
  Match,
  SymbolAnswer,
} from '../types.ts';
import { answer, checkCount, DOUBT, isTestFile, lineText, placeOf } from './answer.ts';
import { sitesNamed } from './targets.ts';

const MAX_CHAIN = 12;

/** Overloads count as one definition, even those that a header or an extension declares. */
const identityOf = (site: Site): string =>
  site.fact.isExported && ['c', 'jvm'].includes(site.source.language?.family ?? '')
    ? site.symbol.qualifiedName
    : site.target;

export function callers(project: Project, symbol: string, options: CallersOptions): CallersAnswer {
  const sites = sitesNamed(project, symbol);
  const graph = project.derive(graphOf);
  const found = new Map<string, { use: Use; site: Site; isInTest: boolean }>();
  for (const site of sites) {
    const wantsAll = options.references || !FUNCTIONS.has(site.fact.kind);
    const identity = identityOf(site);
    for (const use of graph.usesOf(site).list) {
      const key = `${identity} ${use.source.id} ${use.line}`;
      const known = found.get(key)?.use;
      const isBetter =
        !known || (use.isCall && !known.isCall) || DOUBT[use.match] < DOUBT[known.match];
      if (isBetter && (use.isCall || wantsAll))
        found.set(key, { use, site, isInTest: isTestFile(use.source.file) });
    }
  }
  const wantsInherited = options.inherited ?? options.references;
  const listed = [...found.values()].filter(
    ({ use }) => wantsInherited || use.match !== 'inherited',
  );
  const sorted = listed.sort(
    (a, b) =>
      DOUBT[a.use.match] - DOUBT[b.use.match] ||
      Number(a.isInTest) - Number(b.isInTest) ||
      byText(a.use.source.file, b.use.source.file) ||
      a.use.line - b.use.line,
  );
  return {
    symbols: sites.map((site) => site.symbol),
    ...answer(project, sorted, options, ({ use: { source, line, from, isCall, match }, site }) => ({
      ...placeOf(source.file, line, from),
      text: lineText(project, source.file, line, site.fact.name),
      isCall,
      match,
      target: site.target,
    })),
    unresolved:
      sites.reduce((most, site) => Math.max(most, graph.usesOf(site).unresolved), 0) +
      found.size -
      listed.length,
    bases: unique(sites.flatMap((site) => graph.overridden(site).map(({ target }) => target))),
  };
}

export function callees(project: Project, symbol: string, options: Limit): SymbolAnswer<Callee> {
  const sites = sitesNamed(project, symbol);
  const graph = project.derive(graphOf);
  const found = sites.flatMap((caller) => {
    const { source } = caller;
    const called = new Map<string, { site: Site; caller: Site; lines: number[]; match: Match }>();
    for (const reference of source.references) {
      const [, line, from, isCall] = reference;
      if (!isCall || !source.sites[from]?.isWithin(caller)) continue;
      for (const { site, match } of graph.targetsOf(source, reference) ?? []) {
        const callee = remember(called, identityOf(site), () => ({
          site,
          caller,
          lines: [],
          match,
        }));
        callee.lines.push(line);
        if (site.hasBody && !callee.site.hasBody) callee.site = site;
        if (DOUBT[match] < DOUBT[callee.match]) callee.match = match;
      }
    }
    return [...called.values()];
  });
  return {
    symbols: sites.map((site) => site.symbol),
    ...answer(project, found, options, ({ site, caller, lines, match }) => ({
      ...site.symbol,
      callLines: unique(lines),
      match,
      caller: caller.target,
    })),
  };
}

interface Link {
  site: Site;
  next?: { link: Link; line: number; match: Match };
}

/** Searches backwards, since that way a call of an interface's method reaches what implements it. */
function shortestChain(
  project: Project,
  from: Site[],
  to: Site[],
  depth: number,
  trusts: (match: Match) => boolean,
): Link | undefined {
  const graph = project.derive(graphOf);
  const seen = new Set(to);
  let frontier: Link[] = to.map((site) => ({ site }));
  for (let step = 0; step < depth && frontier.length > 0; step++) {
    const further: Link[] = [];
    for (const link of frontier)
      for (const { from: inner, line, match, isCall } of graph.usesOf(link.site).list) {
        if (!isCall || !trusts(match)) continue;
        const start = from.find((site) => inner?.isWithin(site));
        if (start) return { site: start, next: { link, line, match } };
        // A call inside a nested function counts for those around it too.
        for (
          let site = inner;
          site && !seen.has(site);
          site = site.fact.isLocal ? site.parent : undefined
        ) {
          seen.add(site);
          further.push({ site, next: { link, line, match } });
        }
      }
    frontier = further;
  }
  return undefined;
}

export function chain(
  project: Project,
  start: string,
  end: string,
  { depth = MAX_CHAIN }: Depth,
): Answer<ChainStep> {
  checkCount('depth', depth);
  const [from, to] = [sitesNamed(project, start), sitesNamed(project, end)];
  const first =
    shortestChain(project, from, to, depth, (match) => match !== 'name') ??
    shortestChain(project, from, to, depth, () => true);
  const links: Link[] = [];
  for (let link = first; link; link = link.next?.link) links.push(link);
  return answer(project, links, {}, ({ site, next }) => ({
    ...site.symbol,
    ...(next && { callLine: next.line }),
    match: next?.match ?? 'exact',
  }));
}
