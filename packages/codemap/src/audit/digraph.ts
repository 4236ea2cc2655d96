type Next<Node> = (node: Node) => readonly Node[];

/** The sets of two or more nodes that all reach each other: Tarjan's method, with no recursion. */
export function components<Node>(nodes: Iterable<Node>, next: Next<Node>): Node[][] {
  const found: Node[][] = [];
  const open: Node[] = [];
  /** A node's place in `open`, or infinity once it has left. */
  const places = new Map<Node, number>();
  const enter = (node: Node) => {
    const place = open.push(node) - 1;
    places.set(node, place);
    return { place, lowest: place, pending: [...next(node)] };
  };
  for (const root of nodes) {
    const path = places.has(root) ? [] : [enter(root)];
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const target = step.pending.pop();
      if (target !== undefined) {
        const place = places.get(target);
        if (place === undefined) path.push(enter(target));
        else step.lowest = Math.min(step.lowest, place);
        continue;
      }
      path.pop();
      const outer = path.at(-1);
      if (outer) outer.lowest = Math.min(outer.lowest, step.lowest);
      if (step.lowest < step.place) continue;
      const members = open.splice(step.place);
      for (const member of members) places.set(member, Number.POSITIVE_INFINITY);
      if (members.length > 1) found.push(members);
    }
  }
  return found;
}

/** The nodes of a shortest way from a node back to itself, starting with it. None if there is none. */
export function shortestCycle<Node>(start: Node, next: Next<Node>): Node[] {
  const cameFrom = new Map<Node, Node | undefined>([[start, undefined]]);
  for (const node of cameFrom.keys())
    for (const target of next(node)) {
      if (!cameFrom.has(target)) cameFrom.set(target, node);
      if (target !== start) continue;
      const path: Node[] = [];
      for (let at: Node | undefined = node; at !== undefined; at = cameFrom.get(at)) path.push(at);
      return path.reverse();
    }
  return [];
}
