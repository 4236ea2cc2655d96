import { useQuery } from '../../api/use-query.ts';
import { dollars, plural, roundPercent } from '../../format.ts';
import { Command } from '../../parts/command.tsx';
import { Card } from '../../parts/layout.tsx';
import { Empty, Loaded } from '../../parts/states.tsx';

const EVERY_MS = 5 * 60_000;

export function Advice() {
  const result = useQuery('advice', {}, EVERY_MS);
  const basis = result.data && `, over your latest ${plural(result.data.sessions, 'session')}`;
  return (
    <Card title="What would save most" about={`Estimates that overlap${basis ?? ''}.`} span={8}>
      <Loaded result={result} doing="Studying transcripts">
        {({ advice, billed }) =>
          advice.length > 0 ? (
            <ol class="advice">
              {advice.map(({ id, title, subject, amount, command }) => (
                <li key={id}>
                  <p class="advice-amount">
                    <strong>{dollars(amount)}</strong>
                    <span class="quiet">{roundPercent(amount / billed)} of the bill</span>
                  </p>
                  <p>
                    {title} {subject && <span class="quiet">{subject}</span>}
                  </p>
                  <Command text={command} />
                </li>
              ))}
            </ol>
          ) : (
            <Empty title="Nothing to change">
              No change that can be priced would have saved anything.
            </Empty>
          )
        }
      </Loaded>
    </Card>
  );
}
