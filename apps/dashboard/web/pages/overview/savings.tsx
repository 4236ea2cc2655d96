import type { OutputOf } from '../../api/request.ts';
import { capitalised, dollars, roundPercent, tokens } from '../../format.ts';
import { BarList } from '../../parts/bars.tsx';
import { Badge, Card, Stat } from '../../parts/layout.tsx';
import { Empty, Loaded } from '../../parts/states.tsx';
import type { GainProps } from './props.ts';

export function Saved({ gain: { data } }: GainProps) {
  const totals = data?.daily.length ? data.totals : undefined;
  const isGood = totals !== undefined && totals.cost > 0;
  return (
    <Stat
      label="Saved by tforge"
      value={totals ? dollars(totals.cost) : '–'}
      isGood={isGood}
      badge={isGood && <Badge tone="good">{roundPercent(totals.share)}</Badge>}
    >
      {totals
        ? `${tokens(totals.tokens)} tokens not sent · estimate`
        : data && 'It did not run in these days'}
    </Stat>
  );
}

const rowOf = ({ name, cost, tokens: count }: OutputOf<'gain'>['mechanisms'][number]) => ({
  name: capitalised(name),
  amount: cost,
  shown: dollars(cost),
  detail: tokens(count),
  color: cost < 0 ? 'red' : 'green',
});

export const Savings = ({ gain }: GainProps) => (
  <Card title="What tforge saved" about="By mechanism, net of what each added." span={4}>
    <Loaded result={gain} doing="Reading the ledger">
      {({ mechanisms }) =>
        mechanisms.length > 0 ? (
          <BarList rows={mechanisms.map(rowOf)} />
        ) : (
          <Empty title="Nothing in these days" command="tforge replay">
            A replay shows what it would have saved.
          </Empty>
        )
      }
    </Loaded>
  </Card>
);
