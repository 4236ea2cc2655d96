import { forceCollide, forceLink, forceSimulation, forceX, forceY } from 'd3-force';
import { pack, stratify } from 'd3-hierarchy';
import type { GraphNode } from './graph.ts';

export interface Placed extends GraphNode {
  x: number;
  y: number;
}

/** A node with its childless children around it. */
interface Cluster {
  id: string;
  parent?: string;
  /** From its middle. */
  members: Placed[];
  radius: number;
  x: number;
  y: number;
}

const TOP = '\0';
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const NODE_ROOM = 2;
const CLUSTER_ROOM = 7;
/** Clusters times ticks, which bounds the time before the first frame. */
const EFFORT = 20_000;

/** Sets the members out as a sunflower does its seeds. */
function clusterOf(hub: GraphNode, leaves: readonly GraphNode[]): Cluster {
  let area = (hub.radius + 3 * NODE_ROOM) ** 2;
  const members = leaves.map((leaf, index) => {
    area += 1.25 * (leaf.radius + NODE_ROOM) ** 2;
    const [distance, angle] = [Math.sqrt(area), index * GOLDEN_ANGLE];
    return { ...leaf, x: distance * Math.cos(angle), y: distance * Math.sin(angle) };
  });
  const radius = Math.sqrt(area) + CLUSTER_ROOM;
  return {
    id: hub.id,
    parent: hub.parent,
    members: [{ ...hub, x: 0, y: 0 }, ...members],
    radius,
    x: 0,
    y: 0,
  };
}

function clustersOf(nodes: readonly GraphNode[]): Cluster[] {
  const parents = new Set(nodes.map(({ parent }) => parent));
  const hubs = nodes.filter(({ id, parent }) => parents.has(id) || !parent);
  const leaves = new Map(hubs.map(({ id }): [string, GraphNode[]] => [id, []]));
  for (const node of nodes) if (!leaves.has(node.id)) leaves.get(node.parent ?? TOP)?.push(node);
  return hubs.map((hub) => clusterOf(hub, leaves.get(hub.id) ?? []));
}

/** Nested circles keep relatives together, and the forces then close the gaps between them. */
function arrange(clusters: Cluster[]): void {
  const top: Cluster = { id: TOP, members: [], radius: 0, x: 0, y: 0 };
  const tree = stratify<Cluster>().parentId(({ id, parent }) =>
    id === TOP ? undefined : (parent ?? TOP),
  );
  const circles = pack<Cluster>()
    .size([0, 0])
    .radius(({ data }) => data.radius)(
    tree([top, ...clusters])
      .count()
      .sort((a, b) => (b.value ?? 0) - (a.value ?? 0)),
  );
  const squeeze = Math.sqrt(clusters.reduce((sum, { radius }) => sum + radius ** 2, 0)) / circles.r;
  circles.each(({ data, x, y }) =>
    Object.assign(data, { x: x * squeeze * 1.5, y: y * squeeze * 1.2 }),
  );

  const byId = new Map(clusters.map((cluster) => [cluster.id, cluster]));
  const links = clusters.flatMap((target) => {
    const source = byId.get(target.parent ?? TOP);
    return source ? { source, target } : [];
  });
  const ticks = Math.max(20, Math.min(120, Math.ceil(EFFORT / clusters.length)));
  forceSimulation(clusters)
    .stop()
    .alphaDecay(1 - 0.01 ** (1 / ticks))
    .force(
      'link',
      forceLink<Cluster, (typeof links)[number]>(links)
        .distance(({ source, target }) => source.radius + target.radius)
        .strength(0.15),
    )
    .force('x', forceX().strength(0.015))
    .force('y', forceY().strength(0.025))
    .force('collide', forceCollide<Cluster>(({ radius }) => radius).iterations(2))
    .tick(ticks);
}

/** A first layout. Only the clusters are simulated, so a large graph can be read from its first frame. */
export function laidOut(nodes: readonly GraphNode[]): Placed[] {
  const clusters = clustersOf(nodes);
  arrange(clusters);
  return clusters.flatMap(({ members, x, y }) =>
    members.map((node) => ({ ...node, x: x + node.x, y: y + node.y })),
  );
}

/** Leaves known nodes where they are, and starts a new one at its parent. */
export const keptInPlace = (
  nodes: readonly GraphNode[],
  before: ReadonlyMap<string, Placed>,
): Placed[] =>
  nodes.map((node) => {
    const { x = 0, y = 0 } = before.get(node.id) ?? before.get(node.parent ?? TOP) ?? {};
    return { ...node, x, y };
  });
