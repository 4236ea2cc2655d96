import { modelName, moment, plural, price } from '../../format.ts';
import { Message } from '../../parts/command.tsx';
import { Badge, Card } from '../../parts/layout.tsx';
import { Empty } from '../../parts/states.tsx';
import { type Job, TONES } from './jobs.ts';

export function Task({ job }: { job: Job }) {
  const { id, title, state, files, deps, verify, reason, detail, attempts } = job;
  const facts = Object.entries({
    Writes: files.join(', '),
    After: deps.join(', '),
    Check: verify,
    Why: reason,
  });
  return (
    <>
      <Card title={title ?? id} span={6} tools={<Badge tone={TONES[state]}>{state}</Badge>}>
        <dl class="facts">
          {facts
            .filter(([, fact]) => fact)
            .map(([name, fact]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{name === 'Why' ? <Message text={fact ?? ''} /> : <code>{fact}</code>}</dd>
              </div>
            ))}
        </dl>
        {detail && <pre class="output">{detail}</pre>}
      </Card>
      <Card title="Its attempts" span={6}>
        <ol class="entries">
          {attempts.toReversed().map(({ id: key, at, model, turns, cost, outcome }) => (
            <li key={key}>
              <p class="spread">
                <span>
                  <Badge tone={!outcome ? 'busy' : outcome === 'passed' ? 'good' : 'bad'}>
                    {outcome ?? 'running'}
                  </Badge>{' '}
                  {modelName(model)}
                </span>
                <strong>{cost === undefined ? 'no price' : price(cost)}</strong>
              </p>
              <p class="quiet">
                {moment(Date.parse(at))} · {plural(turns, 'turn')}
              </p>
            </li>
          ))}
        </ol>
        {attempts.length === 0 && <Empty title="No worker has tried it" />}
      </Card>
    </>
  );
}
