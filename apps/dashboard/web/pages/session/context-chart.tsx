import { useCallback, useMemo, useRef } from 'preact/hooks';
import type uPlot from 'uplot';
import { axis, figureAxis, fromZero, Plot, type PlotOptions, stacked } from '../../charts/plot.tsx';
import { Readout } from '../../charts/readout.tsx';
import { dollars, moment, sumOf, tokens, whole } from '../../format.ts';
import { type Key, Legend } from '../../parts/bars.tsx';
import { colorOf } from '../../theme.ts';
import { MARKS, MISS_CAUSES, markPainter, marksOf } from './marks.ts';
import type { Conversation, Curve, Session } from './props.ts';

const PART_COLORS: Record<keyof Session['partNames'], string> = {
  prefix: 'slate',
  carried: 'sand',
  reads: 'blue',
  commands: 'teal',
  otherResults: 'violet',
  inputs: 'pink',
  thinking: 'amber',
  prose: 'orange',
};

const REPLAYED: Key = { name: 'With tforge', color: 'text', shape: 'line' };
const STEPS = [1, 2, 5].flatMap((step) => [1, 10, 100, 1000, 10_000].map((ten) => step * ten));

interface ChartProps {
  conversation: Conversation;
  names: Record<keyof typeof PART_COLORS, string>;
  curve?: Curve;
}

export function ContextChart({ conversation, names, curve }: ChartProps) {
  const { requests, parts, times, costs } = conversation;
  const bands = parts.map(({ part, tokens: values }) => ({
    name: names[part],
    color: PART_COLORS[part],
    values,
  }));
  const colors = bands.map(({ color }) => color).join();
  const marks = useRef(marksOf(conversation, curve));
  marks.current = marksOf(conversation, curve);
  const replayedAt = (request: number) => curve?.tokens[request - 1] ?? null;

  const data = useMemo((): uPlot.AlignedData => {
    const sums = stacked(parts.map((one) => one.tokens));
    return [requests, ...sums.reverse(), requests.map(replayedAt)];
  }, [conversation, curve]);

  const options = useCallback(
    (): PlotOptions => ({
      padding: [22, 18, 0, 0],
      scales: { x: { time: false }, y: fromZero },
      axes: [
        axis({
          size: 28,
          space: 70,
          incrs: STEPS.toSorted((a, b) => a - b),
          grid: { show: false },
        }),
        figureAxis(tokens),
      ],
      series: [
        {},
        ...colors
          .split(',')
          .reverse()
          .map((color) => {
            const fill = colorOf(color);
            return {
              fill,
              stroke: fill,
              width: 0,
              points: { show: ({ data: [x] }: uPlot) => x.length === 1, fill },
            };
          }),
        { stroke: colorOf(REPLAYED.color), width: 2, points: { show: false } },
      ],
      hooks: { draw: [markPainter(() => marks.current)] },
    }),
    [colors],
  );

  function readout(index: number) {
    const request = requests[index] ?? 0;
    const { rewrite, miss } = conversation.marks.find((mark) => mark.request === request) ?? {};
    const replayed = replayedAt(request);
    const rows = bands
      .filter(({ values }) => values[index])
      .map((band) => ({ ...band, shown: tokens(band.values[index] ?? 0) }));
    return (
      <Readout
        title={`Request ${whole(request)}`}
        total={tokens(sumOf(bands, ({ values }) => values[index] ?? 0))}
        rows={[
          ...rows.reverse(),
          ...(replayed === null ? [] : [{ ...REPLAYED, shown: tokens(replayed) }]),
        ]}
      >
        <p class="readout-note">
          {moment(times[index] ?? 0)} · {dollars(costs[index] ?? 0)}
          {rewrite && `. After a ${rewrite}`}
          {miss && `. Missed the cache, for ${dollars(miss.cost)}: ${MISS_CAUSES[miss.cause]}`}
        </p>
      </Readout>
    );
  }

  const kinds = new Set(marks.current.map(({ kind }) => kind));
  return (
    <div class="context-chart">
      <Plot
        label="The context of each request, by kind of content"
        data={data}
        options={options}
        readout={readout}
      />
      <Legend keys={bands.filter(({ values }) => values.some(Boolean))} />
      <Legend keys={[...(curve ? [REPLAYED] : []), ...[...kinds].map((kind) => MARKS[kind])]} />
    </div>
  );
}
