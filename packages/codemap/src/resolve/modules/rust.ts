import { append, remember } from '../../collections.ts';
import { CONTAINERS, NONE } from '../../parse/facts.ts';
import { baseOf, folderOf, type Project } from '../../store/project.ts';
import type { Source } from '../../store/source.ts';
import { type Lookup, type Modules, symbolValues, type Value, type Values } from '../values.ts';
import { closest, joinPath, moduleAt, nearestFile, readToml, stringsOf, tableOf } from './paths.ts';

const OWNS_FOLDER = ['mod.rs', 'lib.rs', 'main.rs'];
const MAX_NESTING = 40;

/** Each library's root file, under its own name and under those that its dependants give it. */
function crates(project: Project): Map<string, string[]> {
  const roots = new Map<string, string[]>();
  const renames: [string, string][] = [];
  const identifier = (name: string) => name.replaceAll('-', '_');
  for (const file of project.filesNamed('Cargo.toml')) {
    const manifest = readToml(project, file);
    const lib = tableOf(manifest.lib);
    const [name] = stringsOf([lib.name, tableOf(manifest.package).name]);
    const root = joinPath(folderOf(file), stringsOf(lib.path)[0] ?? 'src/lib.rs');
    if (name && project.files.has(root)) append(roots, identifier(name), root);
    const lists = [
      manifest.dependencies,
      manifest['dev-dependencies'],
      tableOf(manifest.workspace).dependencies,
    ];
    for (const [alias, dependency] of lists.flatMap((list) => Object.entries(tableOf(list))))
      for (const real of stringsOf(tableOf(dependency).package))
        renames.push([identifier(alias), identifier(real)]);
  }
  for (const [alias, real] of renames)
    if (!roots.has(alias)) roots.set(alias, roots.get(real) ?? []);
  return roots;
}

/** The file that `mod name;` stands for. */
function childFile(
  project: Project,
  source: Source,
  container: number,
  name: string,
): string | undefined {
  const inline: string[] = [];
  for (let site = source.sites[container]; site; site = site.parent) inline.unshift(site.fact.name);
  const folder = folderOf(source.file);
  // A crate's root owns its folder whatever it is called, so both places are tried.
  const bases =
    OWNS_FOLDER.includes(baseOf(source.file)) || name.endsWith('.rs')
      ? [folder]
      : [source.file.slice(0, -3), folder];
  const names = name.endsWith('.rs') ? [name] : [`${name}.rs`, `${name}/mod.rs`];
  return bases
    .flatMap((base) => names.map((one) => joinPath(base, ...inline, one)))
    .find((file) => project.files.has(file));
}

/** The file whose `mod` declares this one. A crate's root has none. */
function parentFile(project: Project, file: string): string | undefined {
  const declares = (source: Source) =>
    source.file !== file &&
    source.links.imports.some(
      ({ specifier, container }) =>
        specifier.startsWith('./') &&
        childFile(project, source, container, specifier.slice(2)) === file,
    );
  if (['lib.rs', 'main.rs'].includes(baseOf(file))) return undefined;
  const own = folderOf(file);
  const folder = baseOf(file) === 'mod.rs' ? folderOf(own) : own;
  const likely = [...OWNS_FOLDER.map((name) => joinPath(folder, name)), `${folder}.rs`];
  const nearby = () =>
    project.sources([folder, folderOf(folder)].flatMap((one) => project.filesIn(one)));
  const isRust = ({ file: name }: Source) => name.endsWith('.rs');
  return (project.sources(likely).find(declares) ?? nearby().filter(isRust).find(declares))?.file;
}

const parentsOf = () => new Map<string, string | undefined>();

function parentOf(project: Project, file: string): string | undefined {
  return remember(project.derive(parentsOf), file, () => parentFile(project, file));
}

function crateRoot(project: Project, file: string): string {
  let root = file;
  for (let step = 0; step < MAX_NESTING; step++) root = parentOf(project, root) ?? root;
  if (
    root !== file ||
    OWNS_FOLDER.includes(baseOf(file)) ||
    /(?:^|\/)(?:bin|tests|examples|benches)\//.test(file)
  )
    return root;
  // No `mod` was found for it, as when a macro writes that.
  return nearestFile(project, file, 'lib.rs') ?? root;
}

function moduleAround(source: Source, container: number): Values {
  const site = source.sites[container];
  return site ? symbolValues([site]) : moduleAt(rust, source.file);
}

function superOf(project: Project, source: Source, container: number): Values {
  const site = source.sites[container];
  return site
    ? moduleAround(source, site.fact.parent)
    : moduleAt(rust, parentOf(project, source.file));
}

/** What a path's first segment means, if the module has nothing of that name. */
function ambient({ project }: Lookup, source: Source, container: number, name: string): Values {
  if (name === 'self') return moduleAround(source, container);
  if (name === 'super') return superOf(project, source, container);
  if (name === 'crate') return moduleAt(rust, crateRoot(project, source.file));
  return moduleAt(rust, closest(project.derive(crates).get(name) ?? [], source.file));
}

/** A function may share a module's name, but a path cannot go through it. */
const canHaveMembers = (values: Values): Values =>
  values.filter(
    (value) =>
      value.is === 'module' || (value.is === 'symbol' && CONTAINERS.has(value.site.fact.kind)),
  );

export const rust: Modules = {
  name: 'rust',
  ambient,
  open(lookup, source, { specifier, container }) {
    const { project } = lookup;
    if (specifier.startsWith('./'))
      return moduleAt(rust, childFile(project, source, container, specifier.slice(2)));
    const [first = '', ...rest] = specifier.split('::');
    const isKeyword = ['self', 'super', 'crate'].includes(first);
    // `use a::a` must not be asked what `a` is, so a declared module is looked for first.
    const declared = source.links.imports.filter(
      (one) =>
        one.container === container &&
        one.specifier.startsWith('./') &&
        one.names[0]?.local === first,
    );
    const near =
      declared.length > 0
        ? declared.flatMap((one) => lookup.imported(source, one, '*'))
        : canHaveMembers(isKeyword ? [] : lookup.inScope(source, container, first));
    const start = near.length > 0 ? near : ambient(lookup, source, container, first);
    return rest.reduce(
      (outer, name) =>
        canHaveMembers(
          name === 'super'
            ? outer.flatMap((one) => above(project, one))
            : lookup.members(outer, name),
        ),
      start,
    );
  },
  member(lookup, path, name) {
    const source = lookup.project.source(path);
    if (!source) return [];
    return name === 'super'
      ? superOf(lookup.project, source, NONE)
      : lookup.inScope(source, NONE, name);
  },
};

function above(project: Project, value: Value): Values {
  if (value.is === 'symbol') return superOf(project, value.site.source, value.site.index);
  return value.is === 'module' ? moduleAt(rust, parentOf(project, value.path)) : [];
}
