import { setParams } from '../../address.ts';
import { dayAndMonth, fullDay, startOf } from '../../format.ts';
import { IconButton } from '../../parts/icon.tsx';
import type { Props } from './props.ts';

export function PeriodPicker({ overview: { today, until, days, firstDay = today } }: Props) {
  const since = days[0]?.date ?? until;
  function move(periods: number): void {
    const day = new Date(Date.parse(until) + periods * days.length * 86_400_000)
      .toISOString()
      .slice(0, 10);
    setParams({ until: day < today ? day : undefined });
  }
  return (
    <div class="period">
      <IconButton
        icon="back"
        label="Earlier days"
        disabled={since <= firstDay}
        onClick={() => move(-1)}
      />
      <span>
        {dayAndMonth(startOf(since))} – {fullDay(startOf(until))}
      </span>
      <IconButton
        icon="next"
        label="Later days"
        disabled={until >= today}
        onClick={() => move(1)}
      />
    </div>
  );
}

/** Leads to the last days of work, when these hold none. */
export function Quiet({ overview: { days, lastDay } }: Props) {
  if (!lastDay || days.some(({ requests }) => requests > 0)) return null;
  return (
    <p class="notice span-12">
      No request was made in these 30 days. The last was on {fullDay(startOf(lastDay))}.
      <button type="button" class="button" onClick={() => setParams({ until: lastDay })}>
        Show those days
      </button>
    </p>
  );
}
