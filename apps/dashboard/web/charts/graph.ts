export interface GraphNode {
  id: string;
  name: string;
  /** What its tip says. */
  title: string;
  color: string;
  radius: number;
  /** The node that it starts beside, before any force has moved it. */
  parent?: string;
  /** Its name is drawn from afar. */
  isLandmark?: boolean;
}

export interface GraphLink {
  source: string;
  target: string;
}

export interface Graph {
  nodes: GraphNode[];
  /** They hold the nodes together. */
  springs: GraphLink[];
}

/** What can change without moving anything. */
export interface Emphasis {
  /** Drawn over the graph, and counted among a node's neighbours. */
  overlay?: { links: GraphLink[]; color: string };
  /** If there are any, the rest fade. */
  matches?: ReadonlySet<string>;
  selected?: string;
}
