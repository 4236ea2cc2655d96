import { existsSync, statSync } from 'node:fs';
import { distance } from 'fastest-levenshtein';
import { byText, firstFound, unique } from '../collections.ts';
import { CodeMapError } from '../errors.ts';
import { matcher, type PathTest } from '../files/globs.ts';
import type { Policy } from '../files/policy.ts';
import type { Roots } from '../files/roots.ts';
import { ifReadable } from '../files/text.ts';
import { TITLED } from '../parse/facts.ts';
import { resolverOf, sitesOf } from '../resolve/resolver.ts';
import { baseOf, type Project } from '../store/project.ts';
import type { Site, Source } from '../store/source.ts';
import type { NameOptions } from '../types.ts';
import { isTest } from './answer.ts';

const MAX_SUGGESTIONS = 5;
const MAX_LENGTH = 1000;
const MAX_DOTS = 6;

export function locate({ roots, policy }: { roots: Roots; policy: Policy }, given: string) {
  const { path, root } = roots.locate(given);
  if (policy.isDenied(path) || policy.isDenied(roots.pathOf(given)))
    throw new CodeMapError('denied', `A permission rule denies reading ${given}.`);
  if (policy.leavesOut(root, path, ifReadable(() => statSync(path).isDirectory()) ?? false))
    throw new CodeMapError('denied', `${given} is ignored or excluded, so it is not in the map.`);
  return { path, file: roots.nameOf(path) };
}

/** The map's name for a path, by the quick way if it already is one. */
const nameOf = (project: Project, given: string): string =>
  project.files.has(given) ? given : locate(project, given).file;

function nearest(wanted: string, names: Iterable<string>): string[] {
  const lower = wanted.toLowerCase();
  const allowed = Math.max(1, Math.floor(wanted.length / 3));
  const scored: { name: string; cost: number }[] = [];
  for (const name of names) {
    const other = name.toLowerCase();
    const gap = Math.abs(other.length - lower.length);
    const cost = gap <= allowed ? distance(lower, other) : gap;
    if (cost <= allowed || (lower.length > 2 && other.includes(lower))) scored.push({ name, cost });
  }
  scored.sort((a, b) => a.cost - b.cost || byText(a.name, b.name));
  return scored.slice(0, MAX_SUGGESTIONS).map(({ name }) => name);
}

function unknownFile(project: Project, given: string): CodeMapError {
  const names = nearest(baseOf(given), unique([...project.files.keys()].map(baseOf)));
  const files = names
    .flatMap((name) => project.filesNamed(name))
    .sort((a, b) => distance(a, given) - distance(b, given));
  return new CodeMapError(
    'unknown-file',
    `The map has no file ${given}.`,
    files.slice(0, MAX_SUGGESTIONS),
  );
}

export function fileNamed(project: Project, given: string): string {
  const file = nameOf(project, given);
  if (!project.files.has(file)) throw unknownFile(project, given);
  return file;
}

/** The files that a file, folder or glob stands for. */
export function filesWithin(project: Project, given: string | undefined): string[] {
  const all = [...project.files.keys()];
  if (!given) return all;
  const isGlob = /[*?[{]/.test(given) && !existsSync(project.roots.pathOf(given));
  const name = isGlob ? given : nameOf(project, given);
  const isWithin: PathTest = isGlob
    ? matcher([given])
    : (file) => file === name || name === '' || file.startsWith(`${name}/`);
  const files = all.filter(isWithin);
  if (files.length === 0 && !isGlob && name !== '') throw unknownFile(project, given);
  return files;
}

const isSuffix = (qualifiedName: string, wanted: string) =>
  `.${qualifiedName}`.endsWith(`.${wanted}`);

/** `Type::name`, `Type->name` and `name()` are all as good as `Type.name`. */
const dotted = (name: string) => name.replace(/::|->|\\/g, '.').replace(/(?:\(\)|!)$/, '');

function matching(sources: (name: string) => readonly Source[], written: string): Site[] {
  const named = (name: string) => sources(name).flatMap((source) => source.sitesNamed(name));
  const literal = named(written);
  if (literal.length > 0) return literal;
  const wanted = dotted(written);
  // A name may have dots of its own, as `[Symbol.iterator]` has.
  const parts = wanted.split('.');
  const endings = parts.slice(-MAX_DOTS).map((_, at) => parts.slice(-at - 1).join('.'));
  return firstFound(endings, named).filter((site) => {
    // A module's name may stand before it, as in `utils.parse`.
    const { file, links } = site.source;
    const { qualifiedName } = site.symbol;
    const module = file.replace(/(?:\/(?:index|mod|__init__))?\.\w+$/, '').replaceAll('/', '.');
    return [module, links.namespace].some((outer) => isSuffix(`${outer}.${qualifiedName}`, wanted));
  });
}

/** A member that a type has from its bases. */
function inherited(
  project: Project,
  sources: (name: string) => readonly Source[],
  written: string,
): Site[] {
  const [, type, name] = /^(.+)\.([^.]+)$/.exec(dotted(written)) ?? [];
  if (!type || !name) return [];
  const owners = matching(sources, type).filter(({ fact }) => fact.bases);
  return sitesOf(
    project.derive(resolverOf).members(
      owners.map((site) => ({ is: 'symbol', site })),
      name,
    ),
  );
}

/** An `impl`, a test or a heading of the same name is meant only if nothing else is. */
function preferred(sites: readonly Site[]): Site[] {
  const definitions = sites.filter(({ fact }) => fact.kind !== 'impl' && !TITLED.has(fact.kind));
  const types = new Set(definitions);
  const chosen = definitions.filter(
    ({ fact, parent }) => !(fact.kind === 'constructor' && parent && types.has(parent)),
  );
  const order = (site: Site) =>
    Number(isTest(site.source.file, site)) * 4 +
    Number(site.fact.isLocal ?? false) * 2 +
    Number(!site.fact.isExported);
  return (chosen.length > 0 ? chosen : [...sites]).sort((a, b) => order(a) - order(b));
}

function suggestions(project: Project, written: string, source: Source | undefined): string[] {
  const name = dotted(written).replace(/.*\./, '');
  const visible = (one: string) =>
    project.sourcesWith('defined', one).flatMap((found) => found.sitesNamed(one));
  const elsewhere = visible(name).map((site) => (source ? site.target : site.symbol.qualifiedName));
  const names = source ? source.symbols.map((symbol) => symbol.name) : project.derive(definedNames);
  const similar = nearest(name, unique(names)).filter(
    (one) => one !== name && (source || visible(one).length > 0),
  );
  return unique([
    ...similar.map((one) => (source ? `${source.file}#${one}` : one)),
    ...elsewhere,
  ]).slice(0, MAX_SUGGESTIONS);
}

const definedNames = ({ store }: Project) => [...store.vocabulary('defined').keys()];

function sitesAtLine(project: Project, path: string, line: number): Site[] {
  const site = project.source(fileNamed(project, path))?.siteAt(line);
  if (!site) throw new CodeMapError('unknown-symbol', `No definition encloses ${path}:${line}.`);
  return [site];
}

/** The definitions that `NAME`, `Type.name`, `path#NAME` or `path:LINE` stands for. */
export function sitesNamed(project: Project, given: string, { ownOnly }: NameOptions = {}): Site[] {
  const target = given.trim();
  if (target === '' || target.length > MAX_LENGTH)
    throw new CodeMapError(
      'bad-query',
      'Name a symbol as NAME, Type.name, path#NAME or path:LINE.',
    );
  const [, linePath, line] = /^(.+[./].*):(\d+)$/.exec(target) ?? [];
  if (linePath) return sitesAtLine(project, linePath, Number(line));

  // `Type.#name` is a private member, and `Type#name` is how Ruby and Java write a method.
  const [, before, after = target] = /^(.*?[^.#])#(.+)$/.exec(target) ?? [];
  const path = before && (/[./\\]/.test(before) || project.files.has(before)) ? before : undefined;
  const name = before && !path ? `${before}.${after}` : after;
  const file = path && fileNamed(project, path);
  const sources = (one: string) =>
    file ? project.sources([file]) : project.sourcesWith('defined', one);
  let sites = matching(sources, name);
  if (sites.length === 0) {
    sites = inherited(project, sources, name);
    const bases = unique(sites.map((site) => site.target));
    if (ownOnly && bases.length > 0)
      throw new CodeMapError(
        'bad-query',
        `${name} is inherited, and has no code of its own.`,
        bases,
      );
  }
  const exact = file ? sites.filter(({ symbol }) => symbol.qualifiedName === name) : [];
  if (sites.length > 0) return preferred(exact.length > 0 ? exact : sites);

  const { indexing } = project;
  const sofar = indexing ? ` yet: ${indexing.done} of ${indexing.total} files are indexed` : '';
  const message = `No definition of ${name}${file ? ` in ${file}` : ''} is known${sofar}.`;
  throw new CodeMapError(
    'unknown-symbol',
    message,
    suggestions(project, name, file ? project.source(file) : undefined),
  );
}
