import { colorOf } from '../theme.ts';
import type { Placed } from './force-layout.ts';

export type Pair = [Placed, Placed];

export interface Scene {
  nodes: Placed[];
  springs: Pair[];
  overlay: Pair[];
  overlayColor: string;
  /** The node under the pointer, or the chosen one. */
  focus?: Placed;
  /** If there are any, the rest fade. */
  lit?: ReadonlySet<string>;
}

const FADED = 0.2;
/** More would be a haze, of which an even sample looks the same. Zooming in brings the rest. */
const MAX_LINES = 2000;
/** In pixels. A shorter one is hidden by its own ends. */
const SHORTEST_LINE = 10;
const MAX_LABELS = 70;
const LABEL_CHARS = 30;
/** A node is named once it is this many pixels wide. */
const NAMED_FROM = 9;

/** Draws only what is in view and can be made out, which keeps a large graph smooth. */
export function createPainter() {
  const colors = new Map<string, string>();
  const family = getComputedStyle(document.body).fontFamily;
  function color(name: string): string {
    if (!colors.has(name)) colors.set(name, colorOf(name));
    return colors.get(name) ?? '';
  }

  return function paint(ctx: CanvasRenderingContext2D, zoom: number, scene: Scene): void {
    const { nodes, focus, lit } = scene;
    const toGraph = ctx.getTransform().inverse();
    const near = toGraph.transformPoint({ x: -50, y: -50 });
    const far = toGraph.transformPoint({ x: ctx.canvas.width + 50, y: ctx.canvas.height + 50 });
    const isInView = ({ x, y }: Placed) => x > near.x && x < far.x && y > near.y && y < far.y;
    const shown = nodes.filter(isInView);

    function lines(pairs: readonly Pair[], name: string, alpha: number, width: number): void {
      Object.assign(ctx, { globalAlpha: alpha, strokeStyle: color(name), lineWidth: width / zoom });
      const isSeen = ([from, to]: Pair) =>
        (isInView(from) || isInView(to)) &&
        Math.hypot(from.x - to.x, from.y - to.y) * zoom > SHORTEST_LINE;
      const seen = pairs.filter(isSeen);
      const step = Math.max(1, seen.length / MAX_LINES);
      // A path that crosses itself thousands of times is slow to fill, so each line is its own.
      for (let at = 0; at < seen.length; at += step) {
        const [from, to] = seen[Math.floor(at)] as Pair;
        ctx.beginPath();
        ctx.moveTo(from.x, from.y);
        ctx.lineTo(to.x, to.y);
        ctx.stroke();
      }
    }

    function dots(some: readonly Placed[], alpha: number): void {
      ctx.globalAlpha = alpha;
      for (const node of some) {
        ctx.fillStyle = color(node.color);
        ctx.beginPath();
        ctx.arc(
          node.x,
          node.y,
          Math.max(node.radius, (some === shown ? 0.8 : 2.5) / zoom),
          0,
          Math.PI * 2,
        );
        ctx.fill();
      }
    }

    /** A name that would cover an earlier one is left out. */
    function labels(some: readonly Placed[]): void {
      Object.assign(ctx, {
        globalAlpha: 1,
        textAlign: 'center',
        textBaseline: 'top',
        lineJoin: 'round',
      });
      Object.assign(ctx, { lineWidth: 3 / zoom, strokeStyle: color('card') });
      const taken: { x: number; y: number; half: number }[] = [];
      for (const { name, x, y: middle, radius, isLandmark } of some.slice(0, MAX_LABELS)) {
        const text = name.length > LABEL_CHARS ? `${name.slice(0, LABEL_CHARS - 1)}…` : name;
        ctx.font = `${isLandmark ? 600 : 400} ${11 / zoom}px ${family}`;
        const [y, half] = [middle + radius + 2 / zoom, ctx.measureText(text).width / 2 + 4 / zoom];
        if (
          taken.some(
            (one) => Math.abs(one.y - y) < 14 / zoom && Math.abs(one.x - x) < one.half + half,
          )
        )
          continue;
        taken.push({ x, y, half });
        ctx.fillStyle = color(isLandmark || lit ? 'text' : 'quiet');
        ctx.strokeText(text, x, y);
        ctx.fillText(text, x, y);
      }
    }

    const touching = (pairs: Pair[]) => pairs.filter((pair) => focus && pair.includes(focus));
    const crowding = Math.min(0.4, 4 / Math.sqrt(Math.min(scene.overlay.length, MAX_LINES)));
    lines(scene.springs, 'quiet', lit ? 0.08 : 0.3, 0.8);
    if (!lit) lines(scene.overlay, scene.overlayColor, crowding, 0.8);
    if (lit) dots(shown, FADED);
    lines(touching(scene.springs), 'quiet', 0.8, 1);
    lines(touching(scene.overlay), scene.overlayColor, 0.9, 1.4);
    const bright = lit ? shown.filter(({ id }) => lit.has(id)) : shown;
    dots(bright, 1);
    if (focus) {
      Object.assign(ctx, { strokeStyle: color('text'), lineWidth: 1.5 / zoom });
      ctx.beginPath();
      ctx.arc(focus.x, focus.y, focus.radius + 2.5 / zoom, 0, Math.PI * 2);
      ctx.stroke();
    }
    const named = bright.filter(
      (node) => lit || node.isLandmark || node.radius * 2 * zoom > NAMED_FROM,
    );
    const rank = (node: Placed) =>
      node === focus ? 1e6 : node.radius + (node.isLandmark ? 1e3 : 0);
    labels(named.sort((a, b) => rank(b) - rank(a)));
  };
}
