import { pack, stratify } from 'd3-hierarchy';
import type { GraphNode } from './graph.ts';

export interface Placed extends GraphNode {
  x: number;
  y: number;
}

const TOP = '\0';
const ROOM = 4;

/**
 * Packs each node among its siblings. The forces then have little left to do, so even a large
 * graph can be read from its first frame. Nodes that were placed before stay where they are.
 */
export function placed(nodes: readonly GraphNode[], before: ReadonlyMap<string, Placed>): Placed[] {
  type Entry = Pick<GraphNode, 'id' | 'parent' | 'radius'>;
  const tree = stratify<Entry>()
    .id(({ id }) => id)
    .parentId(({ id, parent }) => (id === TOP ? undefined : (parent ?? TOP)))([
      { id: TOP, radius: 0 },
      ...nodes,
    ])
    .count()
    .sort((a, b) => (b.value ?? 0) - (a.value ?? 0));
  const circles = pack<Entry>()
    .size([0, 0])
    .radius(({ data }) => data.radius + ROOM)
    .padding(ROOM)(tree);
  const starts = new Map(circles.descendants().map((circle) => [circle.data.id, circle]));
  return nodes.map((node) => {
    const { x = 0, y = 0 } =
      before.get(node.id) ?? before.get(node.parent ?? TOP) ?? starts.get(node.id) ?? {};
    return { ...node, x, y };
  });
}
