import { remember } from '../../collections.ts';
import { isTest } from '../../queries/answer.ts';
import {
  foldersAbove,
  joinPath,
  type Manifest,
  nearestFile,
  readJson,
  tableOf,
} from '../../resolve/modules/paths.ts';
import { baseOf, folderOf, type Project } from '../../store/project.ts';
import type { Site } from '../../store/source.ts';
import { isTestMaterial } from '../files.ts';

export interface NodePackage {
  folder: string;
  json: Manifest;
  dependencies: ReadonlySet<string>;
}

const PYTHON_MANIFESTS = ['pyproject.toml', 'setup.py', 'setup.cfg'];
const NOT_PUBLISHED = /^package(?:-mode)?\s*=\s*false|Private :: /m;

/** Which package a file is in, and what that package offers to code that is not here. */
class Packages {
  readonly #project: Project;
  readonly #node = new Map<string, NodePackage>();
  #programs: Set<string | undefined> | undefined;

  constructor(project: Project) {
    this.#project = project;
  }

  nodePackageOf(file: string): NodePackage {
    const manifest = nearestFile(this.#project, file, 'package.json') ?? '';
    return remember(this.#node, manifest, () => {
      const json = readJson(this.#project, manifest);
      const lists = [json.dependencies, json.devDependencies, json.peerDependencies];
      const dependencies = new Set(lists.flatMap((list) => Object.keys(tableOf(list))));
      return { folder: folderOf(manifest), json, dependencies };
    });
  }

  isPublished(script: string): boolean {
    const { json } = this.nodePackageOf(script);
    return Boolean(!json.private && (json.exports ?? json.main ?? json.module));
  }

  isPublic(site: Site): boolean {
    for (let outer: Site | undefined = site; outer; outer = outer.parent)
      if (!outer.fact.isExported && outer.fact.kind !== 'impl') return false;
    const { file, language } = site.source;
    const family = language?.family ?? '';
    return this.#offers[family]?.(file, site) ?? !this.#hasProgram(family);
  }

  readonly #offers: Record<string, (file: string, site: Site) => boolean> = {
    // Its exports are followed from its entry points. A method goes wherever its object does.
    javascript: (file, { parent }) => parent !== undefined && this.isPublished(file),
    python: (file, { parent }) =>
      (parent !== undefined || !/(?:^|\/)_(?!_init__)/.test(file)) &&
      PYTHON_MANIFESTS.some((name) => {
        const text = this.#nearestText(file, name);
        return /^\[build-system\]|\bsetup\(|^\[metadata\]/m.test(text) && !NOT_PUBLISHED.test(text);
      }),
    go: (file, { source }) =>
      !/(?:^|\/)internal\//.test(file) &&
      !/^package main\b/m.test(this.#project.text(source.file) ?? ''),
    rust: (file, { fact }) => {
      const crate = folderOf(nearestFile(this.#project, file, 'Cargo.toml') ?? '');
      const isLibrary =
        this.#project.files.has(joinPath(crate, 'src/lib.rs')) ||
        /^\[lib\]/m.test(this.#nearestText(file, 'Cargo.toml'));
      return isLibrary && !/^pub\s*\(/.test(fact.signature);
    },
    ruby: (file) =>
      [...foldersAbove(file)].some((folder) =>
        this.#project.filesIn(folder).some((one) => baseOf(one).endsWith('.gemspec')),
      ),
    php: (file) =>
      /^(?![\s\S]*"type"\s*:\s*"project")[\s\S]/.test(this.#nearestText(file, 'composer.json')),
    bash: () => false,
  };

  #nearestText(file: string, name: string): string {
    return this.#project.text(nearestFile(this.#project, file, name) ?? '') ?? '';
  }

  #hasProgram(family: string): boolean {
    this.#programs ??= new Set(
      ['main', 'Main']
        .flatMap((name) =>
          this.#project.sourcesWith('defined', name).flatMap((one) => one.sitesNamed(name)),
        )
        .filter((site) => !isTest(site.source.file, site))
        .filter(
          ({ source: { file } }) => !isTestMaterial(file) && !/example|sample|demo/i.test(file),
        )
        .map(({ source }) => source.language?.family),
    );
    return this.#programs.has(family);
  }
}

export const packagesOf = (project: Project): Packages => new Packages(project);
