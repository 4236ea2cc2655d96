import { isBuiltin } from 'node:module';
import { groupBy } from '@tf/text';
import { firstFound, remember } from '../../collections.ts';
import { folderOf, type Project } from '../../store/project.ts';
import {
  closest,
  joinPath,
  type Manifest,
  nearestFile,
  readJson,
  stringsOf,
  tableOf,
} from './paths.ts';

const EXTENSIONS = ['.ts', '.tsx', '.js', '.jsx', '.mts', '.cts', '.mjs', '.cjs', '.d.ts', '.json'];
/** TypeScript imports a file by the name that it will have once compiled. */
const SOURCES_OF: Record<string, string[]> = {
  js: ['ts', 'tsx', 'js', 'jsx', 'd.ts'],
  jsx: ['tsx', 'jsx'],
  mjs: ['mts', 'mjs', 'd.mts'],
  cjs: ['cts', 'cjs', 'd.cts'],
};
const OUTPUT_FOLDER = /^(?:\.\/)?(?:dist|build|lib|out)(?:\/(?:esm?|cjs|types|src))?\//;
const OUTPUT_EXTENSION = /(?:\.d)?\.[cm]?[jt]sx?$/;

interface Mappings {
  baseUrl?: string;
  paths?: { folder: string; patterns: Manifest };
}

/** What the best key of `paths`, `exports` or `imports` maps a specifier to. */
function mapped(patterns: Manifest, specifier: string): string[] {
  if (Object.hasOwn(patterns, specifier)) return targetsOf(patterns[specifier]);
  const matches = Object.keys(patterns).flatMap((key) => {
    const [before = '', after] = key.split('*');
    const fits =
      after !== undefined &&
      specifier.startsWith(before) &&
      specifier.slice(before.length).endsWith(after);
    return fits
      ? [{ key, before, middle: specifier.slice(before.length, specifier.length - after.length) }]
      : [];
  });
  const [best] = matches.sort((a, b) => b.before.length - a.before.length);
  return best
    ? targetsOf(patterns[best.key]).map((target) => target.split('*').join(best.middle))
    : [];
}

/** The paths under every condition, since which conditions a build uses is not known. */
export const targetsOf = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(tableOf(value)).flatMap(targetsOf);

/** Finds the file that an import specifier leads to, as Node and TypeScript do. */
class Specifiers {
  readonly #project: Project;
  readonly #manifests = new Map<string, Manifest>();
  readonly #mappings = new Map<string, Mappings[]>();
  readonly #resolved = new Map<string, string | undefined>();
  #packages: Map<unknown, string[]> | undefined;

  constructor(project: Project) {
    this.#project = project;
  }

  resolve(from: string, written: string): string | undefined {
    const specifier = written.replace(/\?.*/, '');
    const folder = folderOf(from);
    return remember(this.#resolved, `${folder}\0${specifier}`, () => {
      if (/^\.\.?(?:\/|$)/.test(specifier))
        return this.#probe(joinPath(folder, specifier), /(?:^|\/)\.*$/.test(specifier));
      if (specifier.startsWith('node:')) return undefined;
      return (
        this.#byConfig(from, specifier) ??
        (isBuiltin(specifier) ? undefined : this.#byPackage(from, specifier))
      );
    });
  }

  /** The source of a path in a package.json, which may name what a build would make of it. */
  inPackage(folder: string, target: string): string | undefined {
    const stem = target.replace(OUTPUT_FOLDER, '').replace(OUTPUT_EXTENSION, '');
    const isOutput = OUTPUT_FOLDER.test(target);
    return this.#first(isOutput ? [target, `src/${stem}`, stem] : [target], folder);
  }

  #json(file: string): Manifest {
    return remember(this.#manifests, file, () => readJson(this.#project, file));
  }

  #first(paths: readonly string[], folder: string): string | undefined {
    return firstFound(paths, (path) => stringsOf(this.#probe(joinPath(folder, path))))[0];
  }

  #probe(path: string, isFolder = false): string | undefined {
    const exists = (file: string) => this.#project.files.has(file);
    const extension = path.slice(path.lastIndexOf('.') + 1);
    const twins = Object.hasOwn(SOURCES_OF, extension) ? SOURCES_OF[extension] : [extension];
    const withExtension = (stem: string) => EXTENSIONS.map((one) => stem + one).find(exists);
    const file = isFolder
      ? undefined
      : (twins?.map((twin) => path.slice(0, -extension.length) + twin).find(exists) ??
        withExtension(path));
    if (file) return file;
    const { main } = this.#json(joinPath(path, 'package.json'));
    const entry = typeof main === 'string' ? joinPath(path, main) : undefined;
    return (
      (entry && (exists(entry) ? entry : withExtension(entry))) ||
      withExtension(joinPath(path, 'index'))
    );
  }

  #byConfig(from: string, specifier: string): string | undefined {
    const config = closest(
      ['tsconfig.json', 'jsconfig.json'].flatMap(
        (name) => nearestFile(this.#project, from, name) ?? [],
      ),
      from,
    );
    for (const { baseUrl, paths } of config ? this.#mappingsOf(config) : []) {
      const found =
        (paths && this.#first(mapped(paths.patterns, specifier), baseUrl ?? paths.folder)) ??
        (baseUrl === undefined ? undefined : this.#first([specifier], baseUrl));
      if (found) return found;
    }
    return undefined;
  }

  /** Its own, then those of the projects that it refers to, where a template often keeps them. */
  #mappingsOf(config: string): Mappings[] {
    return remember(this.#mappings, config, () => {
      const paths = [this.#json(config).references]
        .flat()
        .flatMap((one) => stringsOf(tableOf(one).path));
      const siblings = paths
        .map((path) => joinPath(folderOf(config), path))
        .filter((file) => this.#project.files.has(file));
      return [config, ...siblings].map((file) => this.#inherited(file, []));
    });
  }

  #inherited(config: string, seen: readonly string[]): Mappings {
    if (seen.includes(config)) return {};
    const folder = folderOf(config);
    const json = this.#json(config);
    const { baseUrl, paths } = tableOf(json.compilerOptions);
    const bases = stringsOf(json.extends).flatMap((base) => {
      const file = base.startsWith('.')
        ? this.#probe(joinPath(folder, base))
        : this.#byPackage(config, base);
      return file ? this.#inherited(file, [...seen, config]) : [];
    });
    return Object.assign(
      {},
      ...bases,
      typeof baseUrl === 'string' && { baseUrl: joinPath(folder, baseUrl) },
      paths && { paths: { folder, patterns: tableOf(paths) } },
    );
  }

  #byPackage(from: string, specifier: string): string | undefined {
    const within = (manifest: string, targets: readonly string[]) =>
      firstFound(targets, (target) => stringsOf(this.inPackage(folderOf(manifest), target)))[0];
    if (specifier.startsWith('#')) {
      const own = nearestFile(this.#project, from, 'package.json');
      return own && within(own, mapped(tableOf(this.#json(own).imports), specifier));
    }
    const [, name, rest = ''] = /^((?:@[^/]+\/)?[^/]+)(.*)$/.exec(specifier) ?? [];
    this.#packages ??= groupBy(
      this.#project.filesNamed('package.json'),
      (file) => this.#json(file).name,
    );
    const manifest = name && closest(this.#packages.get(name) ?? [], from);
    if (!manifest) return undefined;
    const { exports, source, module, main, types } = this.#json(manifest);
    const hasSubpaths = Object.keys(tableOf(exports)).some((key) => key.startsWith('.'));
    const listed = mapped(hasSubpaths ? tableOf(exports) : { '.': exports }, `.${rest}`);
    const usual = rest
      ? [`.${rest}`, `src${rest}`]
      : [...stringsOf([source, module, main, types]), 'index', 'src/index'];
    const isDeclaration = (target: string) => Number(/\.d\.[cm]?ts$/.test(target));
    return within(manifest, [
      ...listed.toSorted((a, b) => isDeclaration(a) - isDeclaration(b)),
      ...usual,
    ]);
  }
}

export const specifiersOf = (project: Project): Specifiers => new Specifiers(project);
