import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { gitAnswer } from '@tf/git';
import { toPosix } from '@tf/store';
import { withoutBom } from '@tf/text';
import ignore, { type Ignore } from 'ignore';
import { remember } from '../collections.ts';
import { decode, ifReadable } from './text.ts';

/** The later ones overrule the earlier. */
export const IGNORE_FILES: readonly string[] = ['.gitignore', '.ignore', '.tforgeignore'];

export interface Layer {
  rules: Ignore;
  /** The path from the ignore file's folder to the folder at hand, with a closing slash. */
  prefix: string;
}

const read = (path: string): string =>
  withoutBom(ifReadable(() => decode(readFileSync(path)).text) ?? '');

function layerOf(path: string, prefix: string): Layer[] {
  const text = read(path);
  const options = { ignorecase: process.platform !== 'linux', allowRelativePaths: true };
  return text ? [{ rules: ignore(options).add(text), prefix }] : [];
}

/** The ignore files that bear on one folder, the nearest first. */
export class Ignores {
  readonly #layers: readonly Layer[];

  constructor(layers: readonly Layer[]) {
    this.#layers = layers;
  }

  /** Adds the folder's own files, given the names in it. */
  with(folder: string, has: (name: string) => boolean): Ignores {
    const own = IGNORE_FILES.filter(has).flatMap((name) => layerOf(join(folder, name), ''));
    return own.length > 0 ? new Ignores([...own.reverse(), ...this.#layers]) : this;
  }

  /** A folder's name ends in a slash. */
  ignores(name: string): boolean {
    for (const { rules, prefix } of this.#layers) {
      const { ignored, unignored } = rules.test(prefix + name);
      if (ignored || unignored) return ignored;
    }
    return false;
  }

  /** A file that ignores the folder itself was overruled, so it has no say inside. */
  into(name: string): Ignores {
    const layers = this.#layers.map(({ rules, prefix }) => ({
      rules,
      prefix: `${prefix}${name}/`,
    }));
    return new Ignores(layers.filter(({ rules, prefix }) => !rules.ignores(prefix)));
  }
}

/** Where a `.git` file points, as in a worktree or a submodule. */
export function linkedGitFolder(folder: string): string | undefined {
  const target = /^gitdir: (.+)/.exec(read(join(folder, '.git')))?.[1];
  return target && resolve(folder, target.trim());
}

const namedIgnoreFiles = new Map<string, string | undefined>();

/** Every scan needs this, so git is asked again only when one of its usual settings files changes. */
function userIgnoreFile(folder: string, gitFolder: string): string {
  const config = join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git');
  const settings = [
    join(gitFolder, 'config'),
    join(homedir(), '.gitconfig'),
    join(config, 'config'),
  ];
  const named = remember(namedIgnoreFiles, [folder, ...settings.map(read)].join('\0'), () =>
    gitAnswer(folder, ['config', '--path', '--get', 'core.excludesFile']),
  );
  return named ? resolve(folder, named) : join(config, 'ignore');
}

/** The ignore files outside a root that bear on it, each with the folder that it speaks from. */
export function outerIgnoreFiles(root: string): { path: string; folder: string }[] {
  const files: { path: string; folder: string }[] = [];
  let folder = root;
  while (!existsSync(join(folder, '.git'))) {
    if (dirname(folder) === folder) return [];
    folder = dirname(folder);
    files.push(...IGNORE_FILES.toReversed().map((name) => ({ path: join(folder, name), folder })));
  }
  const own = linkedGitFolder(folder) ?? join(folder, '.git');
  const shared = resolve(own, read(join(own, 'commondir')).trim());
  const paths = [join(shared, 'info', 'exclude'), userIgnoreFile(folder, shared)];
  return [...files, ...paths.map((path) => ({ path, folder }))];
}

export function outerIgnores(root: string): Ignores {
  const layers = outerIgnoreFiles(root).flatMap(({ path, folder }) =>
    layerOf(path, folder === root ? '' : `${toPosix(relative(folder, root))}/`),
  );
  return new Ignores(layers.filter(({ rules, prefix }) => prefix === '' || !rules.ignores(prefix)));
}
