import { useCallback, useMemo, useRef } from 'preact/hooks';
import uPlot from 'uplot';
import { sumOf } from '../format.ts';
import type { Key } from '../parts/bars.tsx';
import { colorOf } from '../theme.ts';
import { axis, figureAxis, fromZero, Plot, type PlotOptions, stacked } from './plot.tsx';
import { Readout } from './readout.tsx';

export interface Bars {
  /** For each bar, its name on the axis and in full. */
  slots: { tick: string; title: string }[];
  /** From the bottom up. */
  series: (Key & { values: number[] })[];
}

interface StackedBarsProps extends Bars {
  label: string;
  format(value: number): string;
  formatTick(value: number): string;
}

export function StackedBars({ label, slots, series, format, formatTick }: StackedBarsProps) {
  const ticks = useRef(slots);
  ticks.current = slots;
  const colors = series.map(({ color }) => color).join();
  // The tallest is drawn first, and each lower sum covers its foot.
  const data = useMemo(
    (): uPlot.AlignedData => [
      [...slots.keys()],
      ...stacked(series.map(({ values }) => values)).reverse(),
    ],
    [slots, series],
  );
  const options = useCallback(
    (): PlotOptions => ({
      padding: [8, 4, 0, 0],
      cursor: { drag: { x: false } },
      scales: {
        x: { time: false, range: (_, first, last) => [first - 0.6, last + 0.6] },
        y: fromZero,
      },
      axes: [
        axis({
          size: 28,
          space: 56,
          incrs: [1, 2, 3, 4, 6, 12, 24],
          grid: { show: false },
          values: (_, indexes) => indexes.map((index) => ticks.current[index]?.tick ?? ''),
        }),
        figureAxis(formatTick),
      ],
      series: [
        {},
        ...colors
          .split(',')
          .reverse()
          .map((color, index) => ({
            fill: colorOf(color),
            width: 0,
            points: { show: false },
            paths: uPlot.paths.bars?.({ size: [0.7, 40], radius: index === 0 ? 0.14 : 0 }),
          })),
      ],
    }),
    [colors, formatTick],
  );
  const readout = (index: number) => (
    <Readout
      title={slots[index]?.title ?? ''}
      total={format(sumOf(series, ({ values }) => values[index] ?? 0))}
      rows={series.map((one) => ({ ...one, shown: format(one.values[index] ?? 0) })).reverse()}
    />
  );
  return <Plot label={label} data={data} options={options} readout={readout} />;
}
