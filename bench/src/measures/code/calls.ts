import { createRequire } from 'node:module';
import { join } from 'node:path';
import { type CodeMap, CodeMapError } from '@tf/codemap';
import { TFORGE } from '../../harness/sandbox.ts';
import { type Figure, percent } from '../measure.ts';
import { peer } from '../peers.ts';
import { askChecker, type Callable, type Truth } from './oracle.ts';
import { onEachRepository } from './setup.ts';

/** `site` is `file:line:name`, and `target` is `path#name`. */
export interface Edge {
  site: string;
  target: string;
}

const keyOf = ({ site, target }: Edge) => `${site} ${target}`;
const crossesFiles = ({ site, target }: Edge) =>
  !site.startsWith(`${target.slice(0, target.indexOf('#'))}:`);

/** Every caller that the map lists counts, however it is marked. */
export async function ourEdges(map: CodeMap, { definitions }: Truth): Promise<Edge[]> {
  const edges: Edge[] = [];
  for (const target of definitions.keys()) {
    const name = target.slice(target.indexOf('#') + 1);
    try {
      const file = target.slice(0, -name.length - 1);
      const sharing = (await map.file(file)).symbols.filter((symbol) => symbol.name === name);
      for (const { qualifiedName } of sharing)
        for (const caller of (await map.callers(`${file}#${qualifiedName}`)).results)
          if (caller.isCall) edges.push({ site: `${caller.file}:${caller.line}:${name}`, target });
    } catch (error) {
      if (!(error instanceof CodeMapError)) throw error;
    }
  }
  return edges;
}

const PEER_EDGES = `
  SELECT caller.file_path || ':' || line || ':' || callee.name AS site,
    callee.file_path || '#' || callee.name AS target
  FROM edges JOIN nodes caller ON caller.id = source JOIN nodes callee ON callee.id = edges.target
  WHERE edges.kind = 'calls' AND line IS NOT NULL`;

function peerEdges(project: string): Edge[] {
  const Sqlite = createRequire(TFORGE)('better-sqlite3');
  const database = new Sqlite(join(project, '.codegraph', 'codegraph.db'), { readonly: true });
  const edges = database.prepare(PEER_EDGES).all();
  database.close();
  return edges;
}

/** An edge from a call that the checker cannot resolve is neither right nor wrong. */
export function judge({ definitions, calls }: Truth, edges: readonly Edge[], kind: Callable) {
  const counts = (edge: Edge) => definitions.get(edge.target) === kind && crossesFiles(edge);
  const all = [...calls].flatMap(([site, targets]) =>
    [...targets].map((target) => ({ site, target })),
  );
  const expected = new Set(all.filter(counts).map(keyOf));
  const claimed = new Set(edges.filter((edge) => counts(edge) && calls.has(edge.site)).map(keyOf));
  return {
    expected: expected.size,
    claimed: claimed.size,
    missed: [...expected].filter((key) => !claimed.has(key)),
    wrong: [...claimed].filter((key) => !expected.has(key)),
  };
}

function figure(truth: Truth, who: string, edges: readonly Edge[], kind: Callable): Figure {
  const { expected, claimed, missed, wrong } = judge(truth, edges, kind);
  const [recall, precision] = [1 - missed.length / expected, 1 - wrong.length / claimed].map(
    percent,
  );
  return {
    what: `${kind}s, ${who}`,
    value: `recall ${recall}, precision ${precision}, of ${expected} calls`,
  };
}

export const mapCalls = onEachRepository(async ({ sandbox, map }) => {
  const { results } = await map.tree();
  const files = results.map(({ file }) => file).filter((file) => /\.[cm]?tsx?$/.test(file));
  if (files.length === 0) return [];
  const truth = askChecker(sandbox.project, files);
  await peer('CodeGraph', sandbox, ['init']);
  const sides = { tforge: await ourEdges(map, truth), CodeGraph: peerEdges(sandbox.project) };
  return (['function', 'method'] as const).flatMap((kind) =>
    Object.entries(sides).map(([who, edges]) => figure(truth, who, edges, kind)),
  );
});
