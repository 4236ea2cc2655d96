import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import uPlot from 'uplot';
import { colorOf, theme } from '../theme.ts';

export type PlotOptions = Omit<uPlot.Options, 'width' | 'height'>;

interface PlotProps {
  /** What it shows, for those who cannot see it. */
  label: string;
  data: uPlot.AlignedData;
  /** The chart is built again when this function changes, and when the theme does. */
  options(): PlotOptions;
  /** What to say of the point under the cursor. */
  readout(index: number): ComponentChildren;
}

/** How far each key moves the cursor, given the number of points. */
const MOVES: Record<string, (count: number) => number> = {
  ArrowLeft: () => -1,
  ArrowRight: () => 1,
  PageUp: (count) => -Math.ceil(count / 10),
  PageDown: (count) => Math.ceil(count / 10),
  Home: (count) => -count,
  End: (count) => count,
};

export function axis(more: uPlot.Axis): uPlot.Axis {
  const font = `11px ${getComputedStyle(document.body).fontFamily}`;
  const grid = { stroke: colorOf('line'), width: 1 };
  return { font, stroke: colorOf('quiet'), ticks: { show: false }, grid, ...more };
}

export const figureAxis = (format: (value: number) => string): uPlot.Axis =>
  axis({ size: 46, space: 44, values: (_, ticks) => ticks.map(format) });

export const fromZero: uPlot.Scale = { range: (_, __, most) => [0, most * 1.08 || 1] };

/** Each row becomes the sum of itself and those before it. */
export function stacked(rows: readonly number[][]): number[][] {
  let sums: number[] = [];
  return rows.map((row) => {
    sums = row.map((value, index) => value + (sums[index] ?? 0));
    return sums;
  });
}

export function Plot({ label, data, options, readout }: PlotProps) {
  const holder = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot>();
  const [cursor, setCursor] = useState<{ index: number; x: number; isRight: boolean }>();
  const count = data[0].length;

  useLayoutEffect(() => {
    const element = holder.current as HTMLDivElement;
    const size = () => ({ width: element.clientWidth, height: element.clientHeight });
    const own = options();
    function onCursor({ cursor: { idx, left = -1 }, over }: uPlot): void {
      const x = over.offsetLeft + left;
      setCursor(
        idx == null || left < 0
          ? undefined
          : { index: idx, x, isRight: x > element.clientWidth / 2 },
      );
    }
    const chart = new uPlot(
      {
        ...size(),
        ...own,
        legend: { show: false },
        cursor: { y: false, points: { show: false }, ...own.cursor },
        hooks: { ...own.hooks, setCursor: [onCursor] },
      },
      data,
      element,
    );
    plot.current = chart;
    const observer = new ResizeObserver(() => chart.setSize(size()));
    observer.observe(element);
    return () => {
      observer.disconnect();
      chart.destroy();
    };
  }, [options, theme.use()]);

  useLayoutEffect(() => {
    const chart = plot.current;
    if (!chart || chart.data === data) return;
    const { min = 0, max = 0 } = chart.scales.x ?? {};
    const isZoomed = min > (chart.data[0][0] ?? 0) || max < (chart.data[0].at(-1) ?? 0);
    chart.setData(data, !isZoomed);
    if (isZoomed) chart.redraw();
  }, [data]);

  function onKeyDown(event: KeyboardEvent): void {
    const [move, chart] = [MOVES[event.key]?.(count), plot.current];
    if (move === undefined || !chart) return;
    event.preventDefault();
    const index = Math.max(0, Math.min(count - 1, (cursor?.index ?? count) + move));
    chart.setCursor({ left: chart.valToPos(data[0][index] ?? 0, 'x'), top: 0 });
  }

  return (
    <div class="plot">
      <div
        ref={holder}
        role="slider"
        tabIndex={0}
        aria-label={label}
        aria-valuemin={1}
        aria-valuemax={count}
        aria-valuenow={(cursor?.index ?? count - 1) + 1}
        onKeyDown={onKeyDown}
        onBlur={() => plot.current?.setCursor({ left: -10, top: -10 })}
      />
      <div aria-live="polite">
        {cursor && cursor.index < count && (
          <div class={`readout ${cursor.isRight ? 'flipped' : ''}`} style={{ left: cursor.x }}>
            {readout(cursor.index)}
          </div>
        )}
      </div>
    </div>
  );
}
