import type uPlot from 'uplot';
import type { Key } from '../../parts/bars.tsx';
import { colorOf } from '../../theme.ts';
import type { Conversation, Curve } from './props.ts';

export const MARKS = {
  prune: { name: 'Prune', color: 'green', shape: 'triangle' },
  compaction: { name: 'Compaction', color: 'text', shape: 'diamond' },
  miss: { name: 'Cache miss', color: 'red', shape: 'dot' },
  replayed: { name: 'Prune in the replay', color: 'green', shape: 'triangle' },
} satisfies Record<string, Key>;

export const MISS_CAUSES = {
  expired: 'a pause outlasted the five-minute cache',
  idle: 'a pause of over an hour',
  model: 'the model changed',
  shrunk: 'the context was rewritten',
  changed: 'the prefix changed',
};

export interface Mark {
  request: number;
  kind: keyof typeof MARKS;
}

export const marksOf = ({ marks }: Conversation, curve?: Curve): Mark[] => [
  ...marks.map(({ request, rewrite }): Mark => ({ request, kind: rewrite ?? 'miss' })),
  ...(curve?.prunes ?? []).map((request): Mark => ({ request, kind: 'replayed' })),
];

/** Corners, at a distance of one from the middle. */
const CORNERS = {
  triangle: [-1, -0.8, 1, -0.8, 0, 1],
  diamond: [0, -1.1, 1.1, 0, 0, 1.1, -1.1, 0],
};

/** Draws each mark above the chart, with a thread down to its request. */
export function markPainter(marks: () => readonly Mark[]): (plot: uPlot) => void {
  const colors = new Map(Object.values(MARKS).map(({ color }) => [color, colorOf(color)]));
  return (plot) => {
    const { ctx, bbox } = plot;
    const size = 4.5 * devicePixelRatio;
    ctx.save();
    for (const { request, kind } of marks()) {
      const x = plot.valToPos(request, 'x', true);
      if (x < bbox.left || x > bbox.left + bbox.width) continue;
      // A prune often falls on a miss, so the replay's have a row of their own.
      const y = bbox.top - size * (kind === 'replayed' ? 0.5 : 3);
      const { color, shape } = MARKS[kind];
      ctx.fillStyle = colors.get(color) ?? '';
      ctx.globalAlpha = 0.3;
      ctx.fillRect(Math.round(x), y, devicePixelRatio, bbox.top + bbox.height - y);
      ctx.globalAlpha = 1;
      ctx.beginPath();
      if (shape === 'dot') ctx.arc(x, y, size * 0.8, 0, Math.PI * 2);
      else
        for (let at = 0, corners = CORNERS[shape]; at < corners.length; at += 2)
          ctx.lineTo(x + size * (corners[at] ?? 0), y + size * (corners[at + 1] ?? 0));
      ctx.fill();
    }
    ctx.restore();
  };
}
