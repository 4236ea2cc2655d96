import { existsSync } from 'node:fs';
import { byText } from '../collections.ts';
import { languageOf } from '../languages/index.ts';
import { graphOf } from '../resolve/graph.ts';
import { modulesOf } from '../resolve/modules/index.ts';
import type { Project } from '../store/project.ts';
import { Site, type Source } from '../store/source.ts';
import type { Affected, Depth, Limit, Match, SymbolAnswer } from '../types.ts';
import { answer, checkCount, DOUBT, isTest, isTestFile, placeOf, weaker } from './answer.ts';
import type { Change } from './changed.ts';
import { membersOf } from './definitions.ts';
import { filesWithin, sitesNamed } from './targets.ts';

const IMPACT_DEPTH = 3;
const TESTS_DEPTH = 8;

/** A definition, or a file's top-level code. */
type Node = Site | Source;

interface Reached {
  node: Node;
  line: number;
  depth: number;
  via: Node;
  match: Match;
}

export interface Seeds {
  sites: Site[];
  files: string[];
}

const sourceOf = (node: Node): Source => (node instanceof Site ? node.source : node);
const siteOf = (node: Node) => (node instanceof Site ? node : undefined);

/** `Runner.go` may be a method or a file, and `store` a function or a folder. */
function isPath(project: Project, target: string): boolean {
  if (/#|:\d+$/.test(target)) return false;
  if (project.files.has(target) || /[/*]|^\.+$/.test(target)) return true;
  const isDefined = project.sourcesWith('defined', target.replace(/.*[.:]/, '')).length > 0;
  return !isDefined && (languageOf(target) !== 'text' || existsSync(project.roots.pathOf(target)));
}

export function seedsOf(project: Project, targets: string | readonly string[]): Seeds {
  const seeds: Seeds = { sites: [], files: [] };
  for (const target of [targets].flat()) {
    if (isPath(project, target)) seeds.files = seeds.files.concat(filesWithin(project, target));
    else seeds.sites.push(...sitesNamed(project, target));
  }
  return seeds;
}

/** What depends directly on a node, and on which line. */
function dependants(project: Project, node: Node): { node: Node; line: number; match: Match }[] {
  const graph = project.derive(graphOf);
  if (!(node instanceof Site)) {
    const importers = modulesOf(node)?.runsOnImport ? graph.importersOf(node.file) : [];
    return importers.map(({ source, imported }) => ({
      node: source,
      line: imported.line,
      match: 'exact',
    }));
  }
  if (node.fact.kind === 'test') return [];
  // What a function defines inside itself, it may hand out, so its users are affected too.
  const outer =
    node.fact.isLocal && node.parent
      ? [{ node: node.parent, line: node.fact.lines[1], match: 'exact' as const }]
      : [];
  return [
    ...graph
      .usesOf(node)
      .list.map(({ source, from, line, match }) => ({ node: from ?? source, line, match })),
    ...outer,
  ];
}

function reach(project: Project, { sites, files }: Seeds, maxDepth: number): Reached[] {
  checkCount('depth', maxDepth);
  const sources = project.sources(files);
  const starts: Node[] = [
    ...sites.flatMap((site) => [site, ...membersOf(project, site)]),
    ...sources.flatMap((source) => [source, ...source.sites]),
  ];
  const seen = new Set(starts);
  const all: Reached[][] = [];
  let frontier: Pick<Reached, 'node' | 'match'>[] = [...seen].map((node) => ({
    node,
    match: 'exact',
  }));
  for (let depth = 1; depth <= maxDepth && frontier.length > 0; depth++) {
    const level = new Map<Node, Reached>();
    for (const from of frontier)
      for (const { node, line, match: own } of dependants(project, from.node)) {
        const match = weaker(own, from.match);
        const known = level.get(node);
        if (!seen.has(node) && (!known || DOUBT[match] < DOUBT[known.match]))
          level.set(node, { node, line, depth, via: from.node, match });
      }
    for (const node of level.keys()) seen.add(node);
    const reached = [...level.values()].sort(
      (a, b) =>
        DOUBT[a.match] - DOUBT[b.match] ||
        byText(sourceOf(a.node).file, sourceOf(b.node).file) ||
        a.line - b.line,
    );
    all.push(reached);
    frontier = reached;
  }
  return all.flat();
}

const isTestNode = (node: Node) => isTest(sourceOf(node).file, siteOf(node));

function affected(
  project: Project,
  seeds: Seeds,
  reached: readonly Reached[],
  options: Limit,
): SymbolAnswer<Affected> {
  return {
    symbols: seeds.sites.map((site) => site.symbol),
    ...answer(project, reached, options, ({ node, line, depth, via, match }) => ({
      ...placeOf(sourceOf(node).file, line, siteOf(node)),
      depth,
      via: siteOf(via)?.symbol.qualifiedName ?? sourceOf(via).file,
      match,
      isTest: isTestNode(node),
    })),
  };
}

export const impact = (
  project: Project,
  seeds: Seeds,
  options: Limit & Depth,
): SymbolAnswer<Affected> =>
  affected(project, seeds, reach(project, seeds, options.depth ?? IMPACT_DEPTH), options);

export function tests(
  project: Project,
  seeds: Seeds,
  options: Limit & Depth,
): SymbolAnswer<Affected> {
  const own: Node[] = [
    ...seeds.sites.filter(isTestNode),
    ...project.sources(seeds.files.filter(isTestFile)),
  ];
  const reached = [
    ...own.map(
      (node): Reached => ({
        node,
        line: siteOf(node)?.fact.lines[1] ?? 1,
        depth: 0,
        via: node,
        match: 'exact',
      }),
    ),
    ...reach(project, seeds, options.depth ?? TESTS_DEPTH).filter(({ node }) => isTestNode(node)),
  ];
  // A file's import says nothing more than a test in it that is listed already.
  const withTests = new Set(reached.flatMap(({ node }) => siteOf(node)?.source ?? []));
  return affected(
    project,
    seeds,
    reached.filter(({ node }) => node instanceof Site || !withTests.has(node)),
    options,
  );
}

/** A change outside every definition, or a removal, may affect whatever uses the file. */
export function seedsOfChanges(project: Project, changes: readonly Change[]): Seeds {
  const isBroad = ({ isOutsideSymbols, symbols }: Change) =>
    isOutsideSymbols || symbols.some(({ change }) => change === 'removed');
  const sitesOf = ({ file, symbols }: Change) =>
    symbols.flatMap(
      ({ name, line }) =>
        project
          .source(file)
          ?.sitesNamed(name)
          .filter(({ fact }) => fact.lines[1] === line) ?? [],
    );
  return {
    sites: changes.flatMap(sitesOf),
    files: changes.filter(isBroad).map(({ file }) => file),
  };
}
