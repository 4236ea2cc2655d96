import { useState } from 'preact/hooks';
import { capitalised, dollars, moment, plural, tokens, whole, within } from '../../format.ts';
import { BarList } from '../../parts/bars.tsx';
import { Card } from '../../parts/layout.tsx';
import { Empty } from '../../parts/states.tsx';
import { type Column, figure, More, Table } from '../../parts/table.tsx';
import type { Session } from './props.ts';

const SHOWN = 8;

function resultColumns(cwd: string): Column<Session['results'][number]>[] {
  return [
    {
      title: 'Result',
      isMain: true,
      value: ({ tool, subject }) => tool + subject,
      cell: ({ tool, subject, isSubagent }) => (
        <span class="cut" title={subject}>
          <span class="tool">{tool}</span> <code>{within(cwd, subject)}</code>
          {isSubagent && <span class="quiet"> in a subagent</span>}
        </span>
      ),
    },
    figure('Request', ({ request }) => request, whole, true),
    figure('Tokens', (result) => result.tokens, tokens, true),
    figure(
      'Sent',
      ({ sends }) => sends,
      (sends) => `${whole(sends)}×`,
      true,
    ),
    figure('Cost', ({ cost }) => cost, dollars),
  ];
}

export const Results = ({ session: { results, cwd } }: { session: Session }) => (
  <Card
    title="Costliest tool results"
    about="Each is paid for again in every request that carries it."
    span={8}
  >
    {results.length > 0 ? (
      <Table
        label="Tool results"
        columns={resultColumns(cwd)}
        rows={results}
        order="-Cost"
        pageSize={SHOWN}
      />
    ) : (
      <Empty title="None">No tool result was sent on, or the transcript is gone.</Empty>
    )}
  </Card>
);

export function FirstRequest({ session: { firstRequest } }: { session: Session }) {
  const rows = firstRequest.slice(0, SHOWN).map((part) => ({
    name: part.name.includes('/') ? part.name : capitalised(part.name),
    amount: part.tokens,
    shown: tokens(Math.round(part.tokens)),
  }));
  return (
    <Card title="The first request" about="What every later one carried too." span={4}>
      {rows.length > 0 ? <BarList rows={rows} color="slate" /> : <Empty title="Not recorded" />}
    </Card>
  );
}

export function Prompts({ session: { conversations } }: { session: Session }) {
  const [shown, setShown] = useState(SHOWN);
  const prompts = conversations.flatMap((one) => (one.subagentId ? [] : one.prompts));
  return (
    <Card title="Prompts" about="With what each cost until the next." span={8}>
      <ol class="entries">
        {prompts.slice(0, shown).map(({ request, at, text, requests, cost }) => (
          <li key={`${at} ${request}`}>
            <p class="clamp">{text}</p>
            <p class="spread quiet">
              <span>
                {moment(at)} · {plural(requests, 'request')} from number {whole(request)}
              </span>
              <span>{dollars(cost)}</span>
            </p>
          </li>
        ))}
      </ol>
      {prompts.length === 0 && <Empty title="Not recorded" />}
      <More left={prompts.length - shown} onClick={() => setShown(shown * 4)} />
    </Card>
  );
}
