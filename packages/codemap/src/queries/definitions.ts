import { languageName } from '../languages/index.ts';
import { CONTAINERS, NONE, toImport } from '../parse/facts.ts';
import { graphOf, type Importer } from '../resolve/graph.ts';
import { resolverOf } from '../resolve/resolver.ts';
import type { Project } from '../store/project.ts';
import type { Site } from '../store/source.ts';
import type {
  Answer,
  CodeSymbol,
  FileEntry,
  Limit,
  NameOptions,
  ResolvedImport,
  Slice,
  SymbolDetail,
} from '../types.ts';
import { answer } from './answer.ts';
import { fileNamed, filesWithin, sitesNamed } from './targets.ts';

const DOCSTRING = /^[rRuU]?("""|''')[\s\S]*?\1/;

export const inTextOrder = (sites: readonly Site[]): CodeSymbol[] =>
  sites.map(({ symbol }) => symbol).sort((a, b) => a.spans.full.start - b.spans.full.start);

export const symbols = (
  project: Project,
  symbol: string,
  options: NameOptions,
): Answer<CodeSymbol> =>
  answer(project, sitesNamed(project, symbol, options), {}, (site) => site.symbol);

export function membersOf(project: Project, site: Site): Site[] {
  const childrenOf = (outer: Site) => outer.source.sites.filter(({ parent }) => parent === outer);
  if (!CONTAINERS.has(site.fact.kind) || site.fact.kind === 'impl') return childrenOf(site);
  const added = project.derive(resolverOf).extensionsOf(site);
  return [
    ...childrenOf(site),
    ...added.flatMap((one) => (one.fact.kind === 'impl' ? childrenOf(one) : [one])),
  ];
}

function docOf(project: Project, { file, spans }: CodeSymbol): string | undefined {
  const text = project.text(file) ?? '';
  const docstring =
    /\.pyi?$/.test(file) &&
    spans.body &&
    DOCSTRING.exec(text.slice(spans.body.start, spans.body.end));
  if (docstring) return docstring[0];
  // Comments may stand between decorators too, as Rust's often do.
  const between =
    text.slice(spans.decorated.start, spans.declaration.start).match(/^\s*\/\/\/.*\r?\n/gm) ?? [];
  return (
    (text.slice(spans.full.start, spans.decorated.start) + between.join('')).trim() || undefined
  );
}

export function sym(project: Project, symbol: string, options: Limit): Answer<SymbolDetail> {
  return answer(project, sitesNamed(project, symbol), options, (site) => {
    const doc = docOf(project, site.symbol);
    return {
      ...site.symbol,
      ...(doc && { doc }),
      members: membersOf(project, site).map((one) => one.symbol),
    };
  });
}

export function slice(project: Project, name: string, options: Limit): Answer<Slice> {
  return answer(project, sitesNamed(project, name), options, ({ symbol }) => ({
    ...symbol,
    text: project.lines(symbol.file).slice(symbol.firstLine, symbol.endLine),
  }));
}

export function tree(
  project: Project,
  path: string | undefined,
  options: Limit,
): Answer<FileEntry> {
  const files = filesWithin(project, path);
  return answer(project, files, options, (file) => {
    const sites = project.source(file)?.sites ?? [];
    const skipped = sites.length === 0 && project.store.details(file)?.skipped;
    return {
      file,
      language: languageName(file),
      bytes: project.bytesOf(file),
      symbols: inTextOrder(
        files.length === 1
          ? sites
          : sites.filter(({ fact }) => fact.parent === NONE && !fact.isLocal),
      ),
      ...(skipped && { skipped }),
    };
  });
}

const resolvedImport = (project: Project, { source, imported }: Importer): ResolvedImport => ({
  file: source.file,
  name: imported.specifier,
  ...toImport(imported),
  targets: project.derive(graphOf).importTargets(source, imported),
});

export function imports(project: Project, path: string, options: Limit): Answer<ResolvedImport> {
  const found = project
    .sources([fileNamed(project, path)])
    .flatMap((source) => source.links.imports.map((imported) => ({ source, imported })));
  return answer(project, found, options, (one) => resolvedImport(project, one));
}

/** For a folder, the imports from outside it. */
export function importers(project: Project, path: string, options: Limit): Answer<ResolvedImport> {
  const graph = project.derive(graphOf);
  const files = new Set(filesWithin(project, path));
  const found = [...files]
    .flatMap((file) => graph.importersOf(file))
    .filter(({ source }) => !files.has(source.file));
  const distinct = new Map(found.map((one) => [one.imported, one]));
  return answer(project, [...distinct.values()], options, (one) => resolvedImport(project, one));
}
