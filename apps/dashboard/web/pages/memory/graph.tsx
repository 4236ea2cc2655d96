import { useMemo } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import { sessionHref, useParam } from '../../address.ts';
import type { OutputOf } from '../../api/request.ts';
import { useQuery } from '../../api/use-query.ts';
import { ForceView } from '../../charts/force-view.tsx';
import type { Graph } from '../../charts/graph.ts';
import type { Key } from '../../parts/bars.tsx';
import { matcher } from '../../parts/controls.tsx';
import { Empty, Loaded } from '../../parts/states.tsx';

const EVERY_MS = 15_000;

type Memory = OutputOf<'memoryGraph'>;

const KINDS = {
  session: { name: 'Session', color: 'orange', shape: 'dot' },
  file: { name: 'Changed file', color: 'blue', shape: 'dot' },
  keyword: { name: 'Keyword', color: 'teal', shape: 'dot' },
} satisfies Record<string, Key>;

const idOf = (node?: Memory['nodes'][number]): string =>
  `${node?.kind} ${node?.sessionId ?? node?.name}`;

function graphOf({ nodes, links }: Memory): Graph {
  return {
    nodes: nodes.map((node, index) => {
      const ties = links.filter(([, term]) => term === index).length;
      return {
        id: idOf(node),
        name: node.kind === 'file' ? (node.name.split('/').at(-1) ?? '') : node.name,
        title: node.name,
        color: KINDS[node.kind].color,
        radius: node.kind === 'session' ? 7 : 1 + 1.6 * Math.sqrt(ties),
        isLandmark: ties > 1,
      };
    }),
    springs: links.map(([session, term]) => ({
      source: idOf(nodes[session]),
      target: idOf(nodes[term]),
    })),
  };
}

function Picture({ memory }: { memory: Memory }) {
  const [search, setSearch] = useParam('q');
  const graph = useMemo(() => graphOf(memory), [memory]);
  const matches = useMemo(() => {
    const isMatch = matcher(search);
    const hits = new Set(
      graph.nodes.filter(({ title }) => search && isMatch(title)).map(({ id }) => id),
    );
    const sessions = graph.springs
      .filter(({ target }) => hits.has(target))
      .map(({ source }) => source);
    return hits.size > 0 ? new Set([...hits, ...sessions]) : undefined;
  }, [graph, search]);
  function onSelect(id: string | undefined): void {
    const node = memory.nodes.find((one) => idOf(one) === id);
    if (node?.sessionId) navigate(sessionHref(node.sessionId));
    else if (node) setSearch(node.name);
  }
  return (
    <ForceView
      label="A graph of sessions, with their files and keywords"
      graph={graph}
      keys={Object.values(KINDS)}
      matches={matches}
      onSelect={onSelect}
    />
  );
}

export function MemoryGraph() {
  const [folder] = useParam('folder');
  return (
    <div class="stage">
      <Loaded result={useQuery('memoryGraph', { folder }, EVERY_MS)} doing="Indexing sessions">
        {(memory) =>
          memory.nodes.length > 0 ? (
            <Picture key={folder} memory={memory} />
          ) : (
            <Empty title="No session has run in this project">
              Start an agent in it, or choose another project.
            </Empty>
          )
        }
      </Loaded>
    </div>
  );
}
