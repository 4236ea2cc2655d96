import { forceCollide, forceLink, forceManyBody, forceX, forceY } from 'd3-force';
import ForceGraph from 'force-graph';
import { keptInPlace, laidOut, type Placed } from './force-layout.ts';
import { createPainter, type Pair, type Scene } from './force-painter.ts';
import type { Emphasis, Graph, GraphLink } from './graph.ts';

/** Above this, springs hold the first layout, as nodes that repel each other cost whole frames. */
const MANY = 600;
const TICKS = 100;
const MAX_FIT_ZOOM = 2.5;
const MARGIN = 36;
const GLIDE_MS = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 300;

export interface CanvasEvents {
  onHover(node: Placed | undefined): void;
  onSelect(id: string | undefined): void;
}

/** A force-directed graph. The library moves, pans and picks, and the painter draws. */
export class ForceCanvas {
  readonly #view: ForceGraph<Placed>;
  #paint = createPainter();
  #nodes = new Map<string, Placed>();
  #scene: Scene = { nodes: [], springs: [], overlay: [], overlayColor: 'accent' };
  #emphasis: Emphasis = {};
  #hovered: Placed | undefined;

  constructor(element: HTMLElement, { onHover, onSelect }: CanvasEvents) {
    let dragged: Placed | undefined;
    const hover = (node: Placed | undefined) => {
      if (node && node === this.#hovered) return;
      this.#hovered = node;
      this.#light();
      onHover(node);
    };
    this.#view = new ForceGraph<Placed>(element)
      .nodeLabel(() => '')
      .nodeCanvasObject(() => {})
      .nodePointerAreaPaint(({ x, y, radius }, color, ctx, zoom) => {
        const reach = radius + 2 / zoom;
        ctx.fillStyle = color;
        ctx.fillRect(x - reach, y - reach, reach * 2, reach * 2);
      })
      .onRenderFramePost((ctx, zoom) => this.#paint(ctx, zoom, this.#scene))
      // The library sees nothing under the pointer during a drag, when the neighbours matter most.
      .onNodeHover((node) => hover(dragged ?? node ?? undefined))
      .onNodeDrag((node) => {
        dragged = node;
        hover(node);
      })
      .onNodeDragEnd(() => {
        dragged = undefined;
        hover(undefined);
      })
      // A large graph comes laid out, and moves only once it is dragged.
      .onEngineStop(() => this.#view.cooldownTicks(TICKS))
      .onNodeClick(({ id }) => onSelect(id))
      .onBackgroundClick(() => onSelect(undefined))
      .d3Force('center', null)
      .d3Force('link', null)
      .minZoom(0.05)
      .maxZoom(12);
  }

  show({ nodes, springs }: Graph): void {
    // A graph that is largely new, as while a project is indexed, is laid out afresh.
    const isFirst = nodes.filter(({ id }) => this.#nodes.has(id)).length < nodes.length * 0.9;
    const all = isFirst ? laidOut(nodes) : keptInPlace(nodes, this.#nodes);
    const isLarge = all.length > MANY;
    this.#nodes = new Map(all.map((node) => [node.id, node]));
    this.#scene = { ...this.#scene, nodes: all, springs: this.#pairsOf(springs) };
    const links = this.#scene.springs.map(([source, target]) => ({ source, target }));
    const spring = forceLink<Placed, (typeof links)[number]>(links);
    if (isLarge)
      spring.distance(({ source, target }) => Math.hypot(source.x - target.x, source.y - target.y));
    else spring.distance(({ source, target }) => 10 + 1.6 * (source.radius + target.radius));
    this.#view
      .d3Force('spring', spring)
      .d3Force('charge', isLarge ? null : forceManyBody().strength(-34).distanceMax(400))
      .d3Force(
        'collide',
        forceCollide<Placed>(({ radius }) => radius + 1.5),
      )
      .d3Force('x', isLarge ? null : forceX().strength(0.045))
      .d3Force('y', isLarge ? null : forceY().strength(0.075))
      .warmupTicks(isLarge || !isFirst ? 0 : Math.min(200, Math.ceil(40_000 / all.length)))
      .cooldownTicks(isLarge && isFirst ? 1 : TICKS)
      .onEngineTick(() => {
        this.#view.onEngineTick(() => {});
        if (isFirst) this.fit(0);
      })
      .graphData({ nodes: all, links: [] });
    this.#hovered = undefined;
    this.emphasise(this.#emphasis);
  }

  emphasise(emphasis: Emphasis): void {
    const { links = [], color = 'accent' } = emphasis.overlay ?? {};
    this.#emphasis = emphasis;
    this.#scene = { ...this.#scene, overlay: this.#pairsOf(links), overlayColor: color };
    this.#light();
  }

  recolor(): void {
    this.#paint = createPainter();
    this.#light();
  }

  resize(width: number, height: number): void {
    this.#view.width(width).height(height);
  }

  fit(ms = GLIDE_MS): void {
    const box = this.#view.getGraphBbox();
    if (!box) return;
    const across = (this.#view.width() - 2 * MARGIN) / (box.x[1] - box.x[0]);
    const down = (this.#view.height() - 2 * MARGIN) / (box.y[1] - box.y[0]);
    this.#view
      .centerAt((box.x[0] + box.x[1]) / 2, (box.y[0] + box.y[1]) / 2, ms)
      .zoom(Math.min(across, down, MAX_FIT_ZOOM), ms);
  }

  zoomBy(factor: number): void {
    this.#view.zoom(this.#view.zoom() * factor, GLIDE_MS);
  }

  /** In pixels of the screen. */
  panBy(right: number, down: number): void {
    const [{ x, y }, zoom] = [this.#view.centerAt(), this.#view.zoom()];
    this.#view.centerAt(x + right / zoom, y + down / zoom);
  }

  destroy(): void {
    this.#view._destructor();
  }

  #pairsOf(links: readonly GraphLink[]): Pair[] {
    return links
      .map(({ source, target }) => [this.#nodes.get(source), this.#nodes.get(target)])
      .filter((pair): pair is Pair => pair.every(Boolean));
  }

  #light(): void {
    const { selected = '', matches } = this.#emphasis;
    const { springs, overlay } = this.#scene;
    const focus = this.#hovered ?? this.#nodes.get(selected);
    const around = focus && [
      focus,
      ...[...springs, ...overlay].filter((pair) => pair.includes(focus)).flat(),
    ];
    this.#scene = {
      ...this.#scene,
      focus,
      lit: around ? new Set(around.map(({ id }) => id)) : matches,
    };
    // The library draws again only when one of its own settings is set.
    this.#view.nodeCanvasObject(() => {});
  }
}
