import { remember } from '../../collections.ts';
import { matcher } from '../../files/globs.ts';
import { type ImportFact, NONE } from '../../parse/facts.ts';
import { joinPath } from '../../resolve/modules/paths.ts';
import { specifiersOf, targetsOf } from '../../resolve/modules/specifiers.ts';
import type { Project } from '../../store/project.ts';
import type { Source } from '../../store/source.ts';
import type { Span } from '../../types.ts';
import { isTestMaterial } from '../files.ts';
import { FRAMEWORK_FILES, NOT_JUDGED, RUN_BY_HAND, RUN_BY_PLACE } from './conventions.ts';
import { Loaded } from './loaded.ts';
import { packagesOf } from './packages.ts';

const EVERY_NAME = '*';
const ENTRY_KEYS = ['main', 'module', 'browser', 'bin', 'exports', 'types', 'typings', 'source'];

/** `(await import(…)).name` and `import(…).then((module) => module.name)`. */
const ONE_MEMBER = /^\s*(?:\)\.([\w$]+)|\.then\(\s*\(?(\w+)\)?\s*=>\s*\2\.([\w$]+)\s*,?\s*\))/;
const DESTRUCTURED = /\{([\w$\s,:]*)\}\s*=\s*await\s*$/;
const NEARBY = 300;

/** What an import that lists no names takes: nothing, a member that is plain to see, or else all. */
function namesOfCall(text: string, { start, end }: Span): string[] {
  if (/^import\s*["']/.test(text.slice(start, end))) return [];
  const before = text.slice(Math.max(0, start - NEARBY), start);
  const [, awaited, , chained] = ONE_MEMBER.exec(text.slice(end, end + NEARBY)) ?? [];
  const member =
    /\(\s*await\s*$/.test(before) && !/[\w$]\(\s*await\s*$/.test(before) ? awaited : chained;
  const keys = text[end] === '.' ? undefined : DESTRUCTURED.exec(before)?.[1]?.match(/[\w$]+/g);
  return member ? [member] : (keys ?? [EVERY_NAME]);
}

/** Which JavaScript and TypeScript files the entry points reach, and which of their exports. */
export class Modules {
  readonly #project: Project;
  readonly #loaded: Loaded;
  /** The names that are taken from each file that is reached. */
  readonly #taken = new Map<string, Set<string>>();
  readonly #pending: [file: string, name: string | undefined][] = [];

  constructor(project: Project) {
    const scripts = project
      .sources()
      .flatMap(({ file, language }) => (language?.family === 'javascript' ? [file] : []));
    this.#project = project;
    this.#loaded = new Loaded(project, scripts);
    if (scripts.length === 0) return;
    const isScript = new Set(scripts);
    const entries = [
      ...scripts.filter((file) => this.#isRunByPlace(file)),
      ...project.filesNamed('package.json').flatMap((file) => this.#listedIn(file, scripts)),
      ...[...project.files.keys()].flatMap((file) =>
        isScript.has(file) ? [] : this.#loaded.by(file),
      ),
    ];
    this.#follow(entries);
    this.#follow(
      this.#unimported(scripts.filter((file) => RUN_BY_HAND.test(this.#pathInPackage(file)))),
    );
    this.#follow(this.#unknownEntries(scripts));
  }

  isReached(file: string): boolean {
    return this.#taken.has(file);
  }

  isTaken(file: string, name: string): boolean {
    const names = this.#taken.get(file);
    return names !== undefined && (names.has(name) || names.has(EVERY_NAME));
  }

  #pathInPackage(file: string): string {
    const { folder } = this.#project.derive(packagesOf).nodePackageOf(file);
    return folder ? file.slice(folder.length + 1) : file;
  }

  #isRunByPlace(file: string): boolean {
    const { dependencies } = this.#project.derive(packagesOf).nodePackageOf(file);
    const path = this.#pathInPackage(file);
    return (
      isTestMaterial(file) ||
      NOT_JUDGED.test(file) ||
      RUN_BY_PLACE.test(path) ||
      Object.entries(FRAMEWORK_FILES).some(
        ([framework, files]) => dependencies.has(framework) && files.test(path),
      ) ||
      /^\uFEFF?#!/.test(this.#project.text(file) ?? '')
    );
  }

  #listedIn(manifest: string, scripts: readonly string[]): string[] {
    const { folder, json } = this.#project.derive(packagesOf).nodePackageOf(manifest);
    const targets = ENTRY_KEYS.flatMap((key) => targetsOf(json[key]));
    return targets.flatMap((target) => {
      if (!target.includes('*'))
        return this.#project.derive(specifiersOf).inPackage(folder, target) ?? [];
      const glob = target.replace(/\*.*/, '*');
      const inSource = glob.replace(/^(?:\.\/)?(?:dist|build|lib|out)(?:\/(?:esm?|cjs))?/, 'src');
      return scripts.filter(matcher([glob, inSource].map((one) => `/${joinPath(folder, one)}`)));
    });
  }

  /** Where no file of a package is reached, its way in is unknown, and no file of it can be judged. */
  #unknownEntries(scripts: readonly string[]): string[] {
    const packages = this.#project.derive(packagesOf);
    const isOwnCode = (file: string) =>
      !isTestMaterial(file) &&
      !RUN_BY_HAND.test(this.#pathInPackage(file)) &&
      !/(?:^|\/)\.|\.config\.|\.d\.ts$/.test(file);
    const known = new Set(
      scripts
        .filter((file) => this.isReached(file) && isOwnCode(file))
        .map((file) => packages.nodePackageOf(file)),
    );
    return this.#unimported(scripts.filter((file) => !known.has(packages.nodePackageOf(file))));
  }

  /** Those that nothing has reached, and that none of the others imports. */
  #unimported(files: readonly string[]): string[] {
    const imported = new Set(
      this.#project
        .sources(files)
        .flatMap((source) => source.links.imports.flatMap((one) => this.#targets(source, one))),
    );
    return files.filter((file) => !imported.has(file) && !this.isReached(file));
  }

  #follow(entries: readonly string[]): void {
    for (const file of entries) this.#pending.push([file, EVERY_NAME]);
    for (let next = this.#pending.pop(); next; next = this.#pending.pop()) {
      const [file, name] = next;
      const source = this.#project.source(file);
      if (source?.language?.family !== 'javascript') continue;
      if (!this.#taken.has(file)) this.#enter(source);
      const names = remember(this.#taken, file, () => new Set<string>());
      if (name === undefined || names.has(name)) continue;
      names.add(name);
      this.#passOn(source, name);
    }
  }

  #targets({ file }: Source, { specifier }: ImportFact): string[] {
    const target = this.#project.derive(specifiersOf).resolve(file, specifier);
    return target ? [target] : this.#loaded.byAlias(file, specifier);
  }

  #take(source: Source, imported: ImportFact, name: string | undefined): void {
    for (const target of this.#targets(source, imported)) this.#pending.push([target, name]);
  }

  #enter(source: Source): void {
    for (const imported of source.links.imports) {
      this.#take(source, imported, undefined);
      if (imported.isReexport) continue;
      for (const name of this.#namesOf(source, imported)) this.#take(source, imported, name);
    }
    for (const file of this.#loaded.by(source.file))
      if (file !== source.file) this.#pending.push([file, EVERY_NAME]);
  }

  /** A namespace gives up only the members that are named, unless it is passed on whole. */
  #namesOf({ file }: Source, { names, span }: ImportFact): string[] {
    const text = this.#project.text(file) ?? '';
    if (names.length === 0) return namesOfCall(text, span);
    return names.flatMap(({ name, local }) => {
      if (name !== '*') return name;
      const uses = new RegExp(
        `(?<![\\w$/'"-])${local.replaceAll('$', '\\$')}(?![\\w$])(?:\\??\\.([\\w$]+))?`,
        'g',
      );
      const rest = text.slice(0, span.start) + text.slice(span.end);
      return Array.from(rest.matchAll(uses), ([, member]) => member ?? EVERY_NAME);
    });
  }

  /** What is taken from a file is taken from those that it re-exports. */
  #passOn(source: Source, name: string): void {
    const reexports = source.links.imports.filter(({ isReexport }) => isReexport);
    let isFound = source
      .sitesNamed(name)
      .some(({ fact }) => fact.parent === NONE && fact.isExported);
    for (const imported of reexports)
      for (const one of imported.names) {
        if (name !== EVERY_NAME && one.local !== name) continue;
        this.#take(source, imported, one.name);
        isFound = true;
      }
    if (isFound || name === 'default') return;
    for (const imported of reexports) if (imported.isWildcard) this.#take(source, imported, name);
  }
}
