import { byText, unique } from '../collections.ts';
import { CodeMapError } from '../errors.ts';
import { MEMBERS, TITLED } from '../parse/facts.ts';
import type { Project } from '../store/project.ts';
import type { Site } from '../store/source.ts';
import { wordsOf } from '../store/terms.ts';
import type { Answer, CodeSymbol, Limit, SymbolKind, Within } from '../types.ts';
import { answer, isTestFile } from './answer.ts';
import { filesWithin } from './targets.ts';

const MAX_WORDS = 12;
const FILLER = new Set(
  'a an and are by do does for from how in is it of on or that the to what where which with'.split(
    ' ',
  ),
);
/** What a word of the query is worth, by where it is found. */
const WORTH = { word: 1, prefix: 0.75, owner: 0.6, context: 0.3 };

/** Enough of a word to match its other forms as a prefix. */
const stemOf = (word: string): string =>
  word.length > 4 ? word.replace(/(?<=...)(?:ing|ies|ed|es|e|(?<!s)s)$/, '') : word;

interface Sought {
  text: string;
  words: { word: string; stem: string }[];
}

function relevance({ fact, parent, source }: Site, { text, words }: Sought): number {
  const lower = fact.name.toLowerCase();
  if (!words.some(({ stem }) => lower.includes(stem))) return 0;
  const own = wordsOf(fact.name);
  const owner = (fact.ownerName ?? parent?.fact.name ?? '').toLowerCase();
  const context = `${source.file} ${fact.signature}`.toLowerCase();
  let [worth, inName] = [0, 0];
  for (const { word, stem } of words) {
    const isPrefix = own.some((one) => one.startsWith(stem)) || lower.startsWith(stem);
    if (isPrefix) inName++;
    if (isPrefix) worth += own.includes(word) ? WORTH.word : WORTH.prefix;
    else if (owner.includes(stem)) worth += WORTH.owner;
    else if (context.includes(stem)) worth += WORTH.context;
  }
  const coverage = worth / words.length;
  if (inName === 0 || (words.length > 1 && worth <= 1 && words.length < 3 && own.length > 1))
    return 0;
  const isWhole = own.join('') === words.map(({ word }) => word).join('');
  return (
    10 * coverage +
    (2 * Math.min(inName, own.length)) / own.length +
    (fact.name === text ? 6 : 0) +
    (isWhole ? 4 : 0)
  );
}

function standing({ fact, source }: Site): number {
  const penalties = [
    isTestFile(source.file) && 2.5,
    TITLED.has(fact.kind) && 3,
    fact.isLocal && 1,
    !fact.isExported && 0.5,
    MEMBERS.has(fact.kind) && (fact.kind === 'method' ? 0.2 : 1),
  ];
  return -penalties.reduce<number>((sum, penalty) => sum + (penalty || 0), 0);
}

export function find(
  project: Project,
  query: string,
  options: Limit & Within & { kind?: SymbolKind },
): Answer<CodeSymbol> {
  const text = query.trim();
  const all = unique(wordsOf(text)).slice(0, MAX_WORDS);
  if (all.length === 0) throw new CodeMapError('bad-query', 'Give a name or some words to find.');
  const meaningful = /\s/.test(text) ? all.filter((word) => !FILLER.has(word)) : all;
  const words = (meaningful.length > 0 ? meaningful : all).map((word) => ({
    word,
    stem: stemOf(word),
  }));
  const within = options.path ? new Set(filesWithin(project, options.path)) : project.files;

  const scored = (ids: readonly number[]) =>
    project
      .sourcesOf(ids)
      .flatMap(({ file, sites }) => (within.has(file) ? sites : []))
      .flatMap((site) => {
        const isWanted = options.kind ? site.fact.kind === options.kind : site.fact.kind !== 'impl';
        const score = isWanted ? relevance(site, { text, words }) : 0;
        return score > 0 ? [{ site, score: score + standing(site) }] : [];
      });
  const stems = words.map(({ stem }) => stem);
  const { store } = project;
  const isPhrase = /\s/.test(text);
  let found = scored(store.filesWithWords(stems, isPhrase ? 'OR' : 'AND'));
  if (found.length === 0 && !isPhrase) found = scored(store.filesWithWords(stems, 'OR'));
  if (found.length === 0)
    found = containing(project, text).filter(
      ({ site }) =>
        within.has(site.source.file) && (options.kind ?? site.fact.kind) === site.fact.kind,
    );
  found.sort((a, b) => b.score - a.score || byText(a.site.source.file, b.site.source.file));
  return answer(project, found, options, ({ site }) => site.symbol);
}

/** For a query whose words are run together, or that starts in the middle of one. */
function containing(project: Project, text: string): { site: Site; score: number }[] {
  const squeezed = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');
  const wanted = squeezed(text);
  return [...project.store.vocabulary('defined').keys()]
    .filter((name) => squeezed(name).includes(wanted))
    .flatMap((name) =>
      project.sourcesWith('defined', name).flatMap((source) => source.sitesNamed(name)),
    )
    .map((site) => ({
      site,
      score: (10 * wanted.length) / site.fact.name.length + standing(site),
    }));
}
