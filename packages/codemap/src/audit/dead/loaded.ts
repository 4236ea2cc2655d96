import { groupBy } from '@tf/text';
import { matcher } from '../../files/globs.ts';
import { foldersAbove, joinPath } from '../../resolve/modules/paths.ts';
import { specifiersOf } from '../../resolve/modules/specifiers.ts';
import { baseOf, folderOf, type Project } from '../../store/project.ts';
import { type Code, codeOf } from '../code.ts';
import { isProse, isWritten } from '../files.ts';
import { packagesOf } from './packages.ts';

const EXTENSION = /(?:\.d)?\.[cm]?[jt]sx?$/;
const FILE_NAME = /(?<![\w@.~$/-])[\w@.~$/-]+\.[cm]?[jt]sx?(?![\w-]|\.\w)/g;
const QUOTED_PATH = /["'`]((?:\.{1,2}|[@~#$]\w*|src|lib)?\/[\w@.$/[\]()-]+)(?:\?[^"'`\n]*)?["'`]/g;
const IMPORTED = /\b(?:from|import)\s*\(?\s*["']([^"'\n]+)["']/g;
const GLOB_CALL =
  /\b(?:import|require|glob(?:Eager|Sync|by)?(?:<[^(\n]*>)?|require\.context)\s*\(/g;
const DIRECTIVE = /\/\/(?:go:\w+ |\/ <reference ).*$/;
const LISTS_FOLDERS = /\breaddir|\bautoload/i;
/** These name files in order to check or to skip them, not to run them. */
const LISTING = /(?:^|\/)(?:\.\w*ignore|\.gitattributes|[jt]sconfig[\w.-]*\.json|CODEOWNERS)$/;

/** Finds the scripts that something loads in a way that the index has no import for. */
export class Loaded {
  readonly #project: Project;
  readonly #scripts: readonly string[];
  readonly #byStem: Map<string, string[]>;

  constructor(project: Project, scripts: readonly string[]) {
    this.#project = project;
    this.#scripts = scripts;
    this.#byStem = groupBy(scripts, (file) => baseOf(stemOf(file)));
  }

  /** What a file loads by a path, a glob or the listing of a folder. */
  by(file: string): string[] {
    if (!isWritten(file) || LISTING.test(file)) return [];
    if (isProse(file) && !file.endsWith('.md')) return [];
    const code = codeOf(this.#project, file);
    const source = this.#project.source(file);
    const isScript = source?.language?.family === 'javascript';
    // Components and MDX pages import as scripts do.
    const imported = isScript ? [] : [...code.text.matchAll(IMPORTED)];
    const found = imported.flatMap(([, path = '']) => this.#at(file, path));
    if (isProse(file)) return found;

    const imports = isScript ? source.links.imports : [];
    const isMention = ({ index }: RegExpExecArray) =>
      !imports.some(({ span }) => span.start <= index && index < span.end) &&
      (code.partAt(index) !== 'comment' ||
        DIRECTIVE.test(code.text.slice(Math.max(0, index - 200), index)));
    for (const pattern of [FILE_NAME, QUOTED_PATH])
      for (const match of code.text.matchAll(pattern)) {
        const targets = this.#at(file, match[1] ?? match[0]);
        if (targets.length > 0 && isMention(match)) found.push(...targets);
      }
    return code.family === 'javascript' ? [...found, ...this.#inBulk(code)] : found;
  }

  /** The scripts that an alias may stand for, if only a bundler's own settings define it. */
  byAlias(from: string, specifier: string): string[] {
    const [, tail] = /^(?:[@~#$]\w*\/|\/|[@~#$])(.+)/.exec(specifier.replace(/\?.*/, '')) ?? [];
    const { dependencies } = this.#project.derive(packagesOf).nodePackageOf(from);
    const isInstalled = dependencies.has(specifier.split('/', 2).join('/'));
    return tail && !isInstalled ? this.#endingIn(from, tail) : [];
  }

  #at(from: string, path: string): string[] {
    const name = baseOf(stemOf(path));
    if (!this.#byStem.has(name) && EXTENSION.test(path)) return [];
    const specifiers = this.#project.derive(specifiersOf);
    const exact = specifiers.resolve(from, path);
    if (exact) return [exact];
    if (!this.#byStem.has(name)) return [];
    // With no extension, `/users` is a URL's path, though `/src/users` is not.
    if (!EXTENSION.test(path) && /^\/(?!src\/)/.test(path)) return [];
    for (const folder of foldersAbove(from)) {
      const found = specifiers.inPackage(folder, path);
      if (found) return [found];
    }
    return this.#endingIn(from, path.replace(/^(?:(?:\.{0,2}|[@~#$]\w*|dist|build|out)\/)+/, ''));
  }

  /** Within the asker's package. */
  #endingIn(from: string, tail: string): string[] {
    const stem = stemOf(tail);
    const { folder } = this.#project.derive(packagesOf).nodePackageOf(from);
    return (this.#byStem.get(baseOf(stem)) ?? []).filter(
      (file) =>
        `/${stemOf(file)}`.endsWith(`/${stem}`) && (!folder || file.startsWith(`${folder}/`)),
    );
  }

  #inBulk(code: Code): string[] {
    const here = folderOf(code.file);
    const { folder: top } = this.#project.derive(packagesOf).nodePackageOf(code.file);
    const globs = [...code.text.matchAll(GLOB_CALL)].flatMap((call) => {
      const isPlain = /^\s*(["'])[^"'*\n]*\1\s*\)/.test(
        code.text.substr(call.index + call[0].length, 300),
      );
      if (isPlain || code.partAt(call.index) !== 'code') return [];
      const [first = ''] = code.argumentsOf(call);
      const isFolder = call[0].includes('context') || /["']\s*\+/.test(first);
      return [...first.matchAll(/(["'`])((?:\.{0,2}|[@~]|\w+)\/.*?)\1/g)].flatMap(
        ([, , path = '']) => {
          const glob =
            path.replace(/\$\{[^}]*\}/g, '*').replace(EXTENSION, '.*') + (isFolder ? '*' : '');
          const stem = glob.replace(/^[@~]?\//, '');
          return path.startsWith('.')
            ? joinPath(here, glob)
            : [joinPath(top, stem), joinPath(top, 'src', stem)];
        },
      );
    });
    if (LISTS_FOLDERS.test(code.text))
      for (const [, name = ''] of code.text.matchAll(/["'`]([\w./-]*\w)\/?["'`]/g)) {
        const folder = joinPath(here, name);
        if (this.#project.filesIn(folder).length > 0) globs.push(folder);
      }
    return globs.length > 0 ? this.#scripts.filter(matcher(globs.map((glob) => `/${glob}`))) : [];
  }
}

/** A folder's index goes by the folder's name. */
const stemOf = (path: string): string => path.replace(EXTENSION, '').replace(/(?<=.)\/index$/, '');
