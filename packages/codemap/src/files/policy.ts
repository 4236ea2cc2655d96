import { existsSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { toPosix } from '@tf/store';
import { words } from '../collections.ts';
import type { CodeMapOptions } from '../types.ts';
import { isTracked } from './git.ts';
import { matcher, type PathTest } from './globs.ts';
import { linkedGitFolder, outerIgnores } from './ignores.ts';

export const VERSION_CONTROL = words('.git .hg .svn .jj');
const NOT_SOURCE = words(`node_modules bower_components jspm_packages vendor Pods Carthage
  site-packages __pycache__ .venv .tox .nox .mypy_cache .pytest_cache .ruff_cache .gradle .yarn
  .pnpm-store .terraform dist .build .next .nuxt .svelte-kit .turbo .parcel-cache DerivedData`);
/** These are output at the top of a project, unless git tracks them; deeper down, they are source. */
const OFTEN_OUTPUT = words('build out target obj coverage');
const MANIFEST =
  /^(?:package\.json|Cargo\.toml|pom\.xml|build\.gradle(?:\.kts)?|CMakeLists\.txt|pyproject\.toml|setup\.py|.+\.csproj)$/;
/** What a virtual environment, a cache and a CMake build hold, whatever they are called. */
export const OUTPUT_MARKS: readonly string[] = ['pyvenv.cfg', 'CACHEDIR.TAG', 'CMakeCache.txt'];

/** What is mapped, apart from what ignore files say. Globs take paths from their own root. */
export class Policy {
  readonly isDenied: (path: string) => boolean;
  readonly #isIncluded: PathTest;
  readonly #isExcluded: PathTest;
  /** Folders that an include glob names are mapped, even `vendor`. */
  readonly #named: ReadonlySet<string>;

  constructor({ include = [], exclude = [], isDenied = () => false }: CodeMapOptions) {
    this.isDenied = isDenied;
    this.#isIncluded = include.length > 0 ? matcher(include) : () => true;
    this.#isExcluded = matcher(exclude);
    this.#named = new Set(include.flatMap((glob) => glob.split(/[/\\]/)));
  }

  admitsFile(fromRoot: string): boolean {
    return this.#isIncluded(fromRoot) && !this.#isExcluded(fromRoot);
  }

  admitsFolder(name: string, fromRoot: string): boolean {
    if (VERSION_CONTROL.has(name) || this.#isExcluded(fromRoot)) return false;
    return !NOT_SOURCE.has(name) || this.#named.has(name);
  }

  isOutput(folder: string, name: string, siblings: readonly string[], isTop: boolean): boolean {
    if (!OFTEN_OUTPUT.has(name) || this.#named.has(name)) return false;
    return (
      (isTop || siblings.some((sibling) => MANIFEST.test(sibling))) && !isTracked(folder, name)
    );
  }

  /** Whether a path, which need not exist, is ignored, excluded or in another worktree. */
  leavesOut(root: string, path: string, isFolder: boolean): boolean {
    const names = relative(root, path).split(sep).filter(Boolean);
    let [folder, ignores] = [root, outerIgnores(root)];
    for (const [index, name] of names.entries()) {
      ignores = ignores.with(folder, (file) => existsSync(join(folder, file)));
      folder = join(folder, name);
      const fromRoot = toPosix(relative(root, folder));
      if (index === names.length - 1 && !isFolder)
        return VERSION_CONTROL.has(name) || ignores.ignores(name) || !this.admitsFile(fromRoot);
      if (ignores.ignores(`${name}/`) || !this.admitsFolder(name, fromRoot) || isWorktree(folder))
        return true;
      ignores = ignores.into(name);
    }
    return false;
  }
}

export const isWorktree = (folder: string): boolean =>
  /[/\\]worktrees[/\\][^/\\]+$/.test(linkedGitFolder(folder) ?? '');
