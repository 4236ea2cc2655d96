import { useMemo } from 'preact/hooks';
import { useParam } from '../../address.ts';
import { dollars, plural, sumOf } from '../../format.ts';
import { Card } from '../../parts/layout.tsx';
import { ContextChart } from './context-chart.tsx';
import type { Conversation, Replay, Session } from './props.ts';

/** Once the transcript is gone, only the size of each request is known. */
const fromSizes = ({ bareCurve: points }: Session): Conversation => ({
  key: '',
  subagentId: undefined,
  requests: points.map((_, index) => index + 1),
  times: points.map(({ at }) => at),
  costs: points.map(({ cost }) => cost),
  parts: [{ part: 'reads', tokens: points.map(({ context }) => context) }],
  marks: points.flatMap(({ miss }, index) =>
    miss ? { request: index + 1, rewrite: undefined, miss } : [],
  ),
  prompts: [],
});

function titleOf({ subagentId, requests, costs }: Conversation): string {
  const name = subagentId ? `Subagent ${subagentId.slice(0, 8)}` : 'Main conversation';
  return `${name}: ${plural(requests.length, 'request')}, ${dollars(sumOf(costs, Number))}`;
}

export function Context({ session, replay }: { session: Session; replay?: Replay }) {
  const [key, setKey] = useParam('conversation');
  const { conversations, partNames } = session;
  const bare = useMemo(() => fromSizes(session), [session]);
  const chosen = conversations.find((one) => one.key === key) ?? conversations[0];
  return (
    <Card
      title="Context per request"
      about={
        chosen
          ? 'The total is exact, and its split an estimate. Drag to zoom, double-click to go back.'
          : 'No transcript is left of this session, so only its sizes are known.'
      }
      tools={
        conversations.length > 1 && (
          <select
            aria-label="Conversation"
            value={chosen?.key}
            onChange={(event) => setKey(event.currentTarget.value)}
          >
            {conversations.map((one) => (
              <option key={one.key} value={one.key}>
                {titleOf(one)}
              </option>
            ))}
          </select>
        )
      }
    >
      <ContextChart
        key={chosen?.key}
        conversation={chosen ?? bare}
        names={chosen ? partNames : { ...partNames, reads: 'Context' }}
        curve={replay?.curves.find((curve) => curve.key === chosen?.key)}
      />
    </Card>
  );
}
