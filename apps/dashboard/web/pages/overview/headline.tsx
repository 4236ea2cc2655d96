import { dayAndMonth, dollars, plural, roundPercent, startOf, tokens } from '../../format.ts';
import { Badge, Stat } from '../../parts/layout.tsx';
import type { Props } from './props.ts';

function Change({ days, cost, costBefore }: Props['overview']['spans'][number]) {
  // A part of a day says nothing beside a whole one.
  if (days === 1 || costBefore === 0 || cost === 0) return null;
  const change = cost / costBefore - 1;
  return (
    <Badge title={`${dollars(costBefore)} in the ${days} days before`}>
      {change < 0 ? '↓' : '↑'}{' '}
      {change > 9 ? `${Math.round(change + 1)}×` : roundPercent(Math.abs(change))}
    </Badge>
  );
}

export function Headline({ overview: { spans, today, until } }: Props) {
  const lastDay = until === today ? 'Today' : dayAndMonth(startOf(until));
  return (
    <>
      {spans.map((span) => (
        <Stat
          key={span.days}
          label={span.days === 1 ? lastDay : `${span.days} days`}
          value={dollars(span.cost)}
          badge={<Change {...span} />}
        >
          {tokens(span.tokens)} tokens · {plural(span.requests, 'request')}
        </Stat>
      ))}
    </>
  );
}
