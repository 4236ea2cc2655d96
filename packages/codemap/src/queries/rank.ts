import { byText, unique } from '../collections.ts';
import { NONE, TITLED } from '../parse/facts.ts';
import { graphOf } from '../resolve/graph.ts';
import type { Project } from '../store/project.ts';
import type { Site, Source } from '../store/source.ts';
import type { Answer, Limit, RankedFile, Within } from '../types.ts';
import { answer, isTestFile } from './answer.ts';
import { filesWithin } from './targets.ts';

const DAMPING = 0.7;
const ROUNDS = 20;
const SIDE_FOLDER =
  /(?:^|\/)(?:examples?|fixtures?|playground|docs?|benches|benchmarks?|samples?)\//;

const weightOf = ({ file }: Source): number =>
  isTestFile(file) || SIDE_FOLDER.test(file) ? 0.1 : 1;

/** PageRank over the imports. */
function centrality(project: Project, sources: readonly Source[]): number[] {
  const graph = project.derive(graphOf);
  const indexes = new Map(sources.map(({ file }, index) => [file, index]));
  const edges = sources.map((source) =>
    unique(source.links.imports.flatMap((one) => graph.importTargets(source, one))).flatMap(
      (file) => indexes.get(file) ?? [],
    ),
  );
  const weights = sources.map(weightOf);
  let ranks = weights;
  for (let round = 0; round < ROUNDS; round++) {
    const next = [...weights];
    for (const [from, targets] of edges.entries())
      for (const to of targets)
        next[to] = (next[to] ?? 0) + (DAMPING * (ranks[from] ?? 0)) / targets.length;
    ranks = next;
  }
  return ranks;
}

/** How many files mention a name, shared among those that define it. It needs no imports. */
function popularity({ store }: Project): (site: Site) => number {
  const [used, defined] = [store.vocabulary('used'), store.vocabulary('defined')];
  return ({ fact: { name, isExported } }) =>
    (isExported ? (used.get(name) ?? 0) : 0) / (defined.get(name) ?? 1);
}

const outermost = ({ sites }: Source) =>
  sites.filter(
    ({ fact, parent }) =>
      (fact.parent === NONE || parent?.fact.kind === 'module') &&
      !fact.isLocal &&
      fact.kind !== 'impl' &&
      !TITLED.has(fact.kind),
  );

function ranking(project: Project): { source: Source; score: number }[] {
  const sources = project.sources().filter(({ language }) => language);
  const ranks = centrality(project, sources);
  const usesOf = project.derive(popularity);
  const scored = sources.map((source, index) => {
    const uses = outermost(source).reduce((sum, site) => sum + Math.sqrt(usesOf(site)), 0);
    return { source, score: weightOf(source) * Math.sqrt((ranks[index] ?? 0) * (0.1 + uses)) };
  });
  const sum = scored.reduce((total, { score }) => total + score, 0);
  return scored
    .map(({ source, score }) => ({ source, score: score / sum }))
    .sort((a, b) => b.score - a.score || byText(a.source.file, b.source.file));
}

export function rank(project: Project, options: Limit & Within): Answer<RankedFile> {
  const within = new Set(filesWithin(project, options.path));
  const usesOf = project.derive(popularity);
  const ranked = project.derive(ranking).filter(({ source }) => within.has(source.file));
  return answer(project, ranked, options, ({ source, score }) => ({
    file: source.file,
    score,
    symbols: outermost(source)
      .sort((a, b) => usesOf(b) - usesOf(a))
      .map((site) => site.symbol),
  }));
}
