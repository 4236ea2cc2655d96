import type { Site } from '../stacks/site.ts';

export interface Installed {
  name: string;
  version?: string;
  /** Its folder, or its one file. */
  path: string;
}

/** What a dependency offers, as text. With `symbol`, that one definition in full. */
export type ApiReader = (
  installed: Installed,
  symbol: string | undefined,
  site: Site,
) => Promise<string[]>;

/** How one stack's dependencies are asked about. Its package manager answers wherever it can. */
export interface Dependencies {
  /** The direct ones, a line each. */
  list(site: Site): Promise<string[]>;
  /** Nothing if it is not installed. */
  locate(site: Site, name: string): Promise<Installed | undefined>;
  /** What brings it in. */
  why(site: Site, name: string): Promise<string[]>;
  api: ApiReader;
}

/** The lines of an indented tree that name something, each with the lines that it hangs from. */
export function branchesTo(tree: string[], name: string): string[] {
  const depthOf = (line: string) => line.search(/[\p{L}\d@]/u);
  const kept = new Set<number>();
  for (const [at, line] of tree.entries()) {
    if (!line.toLowerCase().includes(name.toLowerCase())) continue;
    for (let up = at, depth = Number.POSITIVE_INFINITY; up >= 0 && depth > 0; up--) {
      const own = depthOf(tree[up] ?? '');
      if (own < 0 || own >= depth) continue;
      kept.add(up);
      depth = own;
    }
  }
  return tree.filter((_, at) => kept.has(at));
}
