import { byText, remember, words } from '../collections.ts';
import type { ImportFact } from '../parse/facts.ts';
import { answer } from '../queries/answer.ts';
import { graphOf } from '../resolve/graph.ts';
import { resolverOf } from '../resolve/resolver.ts';
import type { Values } from '../resolve/values.ts';
import { folderOf, type Project } from '../store/project.ts';
import type { Source } from '../store/source.ts';
import { components, shortestCycle } from './digraph.ts';
import { scopeOf } from './files.ts';
import type { Cycle, CyclesAnswer, Scope, Timing } from './types.ts';

/** Go refuses a cycle. In Rust and on the JVM, files of one unit need each other as a rule. */
const LOADED_BY_FILE = words('javascript python c ruby bash');
const TIMINGS: readonly Timing[] = ['load', 'lazy', 'types'];
const ERASED = words('interface type');

interface Edge {
  line: number;
  /** Its index in `TIMINGS`. */
  weakness: number;
}

type Edges = Map<string, Map<string, Edge>>;

/** `from package import module` loads the module, and needs nothing of a package that it is in. */
function pythonTargets(project: Project, source: Source, imported: ImportFact): string[] {
  const resolver = project.derive(resolverOf);
  const filesOf = (values: Values) =>
    values.flatMap((one) =>
      one.is === 'module' ? (one.system.files?.(resolver, one.path) ?? []) : [],
    );
  const opened = resolver.opened(source, imported);
  const paths = opened.flatMap((one) => (one.is === 'module' ? [one.path] : []));
  const submodules = imported.names.map(({ name }) =>
    filesOf(name === '*' ? [] : resolver.members(opened, name)).filter((file) =>
      paths.some((path) => file.startsWith(path ? `${path}/${name}` : name)),
    ),
  );
  const needsPackage = submodules.length === 0 || submodules.some(({ length }) => length === 0);
  const isNeeded = (file: string) => needsPackage || !source.file.startsWith(`${folderOf(file)}/`);
  return [...filesOf(opened).filter(isNeeded), ...submodules.flat()];
}

function isUnderTypeChecking(project: Project, { file }: Source, line: number): boolean {
  const lines = project.lines(file);
  const indentOf = (at: number) => lines.slice(at).search(/\S/);
  const own = indentOf(line);
  for (let at = line - 1; at > 0 && own > 0; at--) {
    const text = lines.slice(at);
    if (/^\s*[^\s#)]/.test(text) && indentOf(at) < own) return /if [\w.]*TYPE_CHECKING/.test(text);
  }
  return false;
}

function timingOf(project: Project, source: Source, imported: ImportFact): Timing {
  const { names, span, line, isLocal } = imported;
  if (source.language?.family === 'python' && isUnderTypeChecking(project, source, line))
    return 'types';
  if (source.language?.family !== 'javascript') return isLocal ? 'lazy' : 'load';
  const resolver = project.derive(resolverOf);
  const isErased = (values: Values) =>
    values.length > 0 &&
    values.every((one) => one.is === 'symbol' && ERASED.has(one.site.fact.kind));
  const written = project.text(source.file)?.slice(span.start, span.end) ?? '';
  const isTypes =
    /\.d\.[cm]?ts$/.test(source.file) ||
    /^export\s+type\b/.test(written) ||
    (names.length > 0 &&
      names.every(
        ({ name, isType }) => isType || isErased(resolver.imported(source, imported, name)),
      ));
  if (isTypes) return 'types';
  return isLocal || /^import\s*\(/.test(written) ? 'lazy' : 'load';
}

/** Only the imports within a tangle are timed, as that takes the text of their files. */
function tangledImports(project: Project): { tangles: string[][]; edges: Edges } {
  const graph = project.derive(graphOf);
  const imports = new Map<string, { target: string; source: Source; imported: ImportFact }[]>();
  for (const source of project.sources()) {
    const family = source.language?.family ?? '';
    if (!LOADED_BY_FILE.has(family)) continue;
    const found = source.links.imports.flatMap((imported) =>
      (family === 'python'
        ? pythonTargets(project, source, imported)
        : graph.importTargets(source, imported)
      ).map((target) => ({ target, source, imported })),
    );
    imports.set(
      source.file,
      found.filter(({ target }) => target !== source.file),
    );
  }
  const tangles = components(imports.keys(), (file) =>
    (imports.get(file) ?? []).map(({ target }) => target),
  );
  const edges: Edges = new Map();
  for (const tangle of tangles) {
    const members = new Set(tangle);
    for (const { target, source, imported } of tangle.flatMap((file) => imports.get(file) ?? [])) {
      if (!members.has(target)) continue;
      const weakness = TIMINGS.indexOf(timingOf(project, source, imported));
      const own = remember(edges, source.file, () => new Map<string, Edge>());
      if (weakness < (own.get(target)?.weakness ?? TIMINGS.length))
        own.set(target, { line: imported.line, weakness });
    }
  }
  return { tangles: tangles.map((files) => files.sort(byText)), edges };
}

export function audit(project: Project, options: Scope): CyclesAnswer {
  const isWithin = scopeOf(project, options);
  const { tangles, edges } = tangledImports(project);
  const covered = new Set<string>();
  const cycles: Cycle[] = [];
  for (const [most, timing] of TIMINGS.entries()) {
    const next = (file: string) =>
      [...(edges.get(file) ?? [])].flatMap(([to, { weakness }]) => (weakness <= most ? [to] : []));
    for (const file of components(edges.keys(), next).flat().filter(isWithin).sort(byText)) {
      if (covered.has(file)) continue;
      const files = shortestCycle(file, next);
      const lines = files.map(
        (from, at) => edges.get(from)?.get(files[at + 1] ?? file)?.line as number,
      );
      for (const one of files) covered.add(one);
      cycles.push({ file, line: lines[0] as number, files, lines, timing });
    }
  }
  return {
    ...answer(project, cycles, options, (cycle) => cycle),
    tangles: tangles.filter((files) => files.some(isWithin)).sort((a, b) => b.length - a.length),
  };
}
