import { useMemo } from 'preact/hooks';
import { useParam } from '../../address.ts';
import { StackedBars } from '../../charts/stacked-bars.tsx';
import {
  clock,
  dayAndMonth,
  dollars,
  longDay,
  shortDollars,
  startOf,
  tokens,
  weekday,
} from '../../format.ts';
import { Legend } from '../../parts/bars.tsx';
import { Segments } from '../../parts/controls.tsx';
import { Card } from '../../parts/layout.tsx';
import type { Props } from './props.ts';

const TYPES = [
  { field: 'cacheRead', name: 'Cache read', color: 'blue' },
  { field: 'cacheWrite', name: 'Cache write', color: 'teal' },
  { field: 'input', name: 'Input', color: 'violet' },
  { field: 'output', name: 'Output', color: 'orange' },
] as const;

const UNITS = {
  cost: { format: dollars, formatTick: shortDollars },
  tokens: { format: tokens, formatTick: tokens },
};

type Slot = Props['overview']['hours' | 'days'][number];

function useBars<Row extends Slot>(
  rows: Row[],
  nameOf: (row: Row) => { tick: string; title: string },
) {
  const [chosen, setUnit] = useParam('unit');
  const unit = chosen === 'tokens' ? chosen : 'cost';
  const bars = useMemo(() => {
    const series = TYPES.map((type) => ({
      ...type,
      values: rows.map((row) => (unit === 'cost' ? row.costs : row)[type.field]),
    }));
    return { slots: rows.map(nameOf), series, ...UNITS[unit] };
  }, [rows, unit]);
  return { bars, unit, setUnit };
}

export function DailyChart({ overview }: Props) {
  const { bars, unit, setUnit } = useBars(overview.days, ({ date }) => ({
    tick: dayAndMonth(startOf(date)),
    title: longDay(startOf(date)),
  }));
  return (
    <Card
      title="By day"
      span={8}
      tools={
        <>
          <Legend keys={TYPES} />
          <Segments label="Unit" choices={Object.keys(UNITS)} value={unit} onChange={setUnit} />
        </>
      }
    >
      <StackedBars label={`The ${unit} of each of 30 days, by token type`} {...bars} />
    </Card>
  );
}

export function HourlyChart({ overview }: Props) {
  const { bars, unit } = useBars(overview.hours, ({ at }) => ({
    tick: `${weekday(at)} ${clock(at).slice(0, 2)}h`,
    title: `${weekday(at)} ${clock(at)}`,
  }));
  const { until, today } = overview;
  const title =
    until === today ? 'Last 48 hours' : `48 hours to the end of ${dayAndMonth(startOf(until))}`;
  return (
    <Card title={title} span={8} tools={<Legend keys={TYPES} />}>
      <StackedBars label={`The ${unit} of each of 48 hours, by token type`} {...bars} />
    </Card>
  );
}
