import type { OutputOf } from '../api/request.ts';
import { ago, dollars, roundPercent, tokens, whole } from '../format.ts';
import { Bar } from '../parts/bars.tsx';
import { type Column, figure } from '../parts/table.tsx';

type Row = Omit<OutputOf<'sessions'>['sessions'][number], 'hadTforge'>;

/** The columns that projects and sessions share. */
export const USAGE_COLUMNS: Column<Row>[] = [
  figure('Active', ({ lastAt }) => lastAt, ago, true),
  figure('Requests', ({ requests }) => requests, whole, true),
  figure('Tokens', (row) => row.tokens, tokens, true),
  {
    title: 'Subagents',
    isSpare: true,
    value: ({ subagentShare }) => subagentShare,
    cell: ({ subagentShare: share }) =>
      share > 0 ? (
        <span class="share">
          <Bar share={share} color="violet" />
          {roundPercent(share)}
        </span>
      ) : (
        <span class="quiet">–</span>
      ),
  },
  {
    title: 'Cost',
    value: ({ cost }) => cost,
    cell: ({ cost, isUnpriced }) => (isUnpriced ? 'no price' : <strong>{dollars(cost)}</strong>),
  },
];
