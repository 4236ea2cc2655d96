import { Link } from 'wouter-preact';
import { hrefOf } from '../../address.ts';
import { type Result, useQuery } from '../../api/use-query.ts';
import {
  agentNames,
  dollars,
  duration,
  modelName,
  moment,
  percent,
  plural,
  roundPercent,
  sumOf,
  tokens,
} from '../../format.ts';
import { Badge, Page, Stat } from '../../parts/layout.tsx';
import { Loaded } from '../../parts/states.tsx';
import { Checkpoints } from './checkpoints.tsx';
import { Context } from './context.tsx';
import { Cuts } from './cuts.tsx';
import { FirstRequest, Prompts, Results } from './lists.tsx';
import type { Replay, Session } from './props.ts';

function Saving({
  session: { saved },
  replay: { data, error },
}: {
  session: Session;
  replay: Result<Replay>;
}) {
  const { cost, share } = saved ?? {
    cost: data && data.baseline.cost - data.tforge.cost,
    share: data?.share,
  };
  const isGood = cost !== undefined && cost > 0;
  return (
    <Stat
      label={saved ? 'Saved by tforge' : 'tforge would have saved'}
      value={cost === undefined ? '–' : dollars(cost)}
      isGood={isGood}
      badge={isGood && <Badge tone="good">{roundPercent(share ?? 0)}</Badge>}
    >
      {saved
        ? 'An estimate, net of what it added'
        : (error ?? (data ? 'An estimate, by replay' : 'Replaying…'))}
    </Stat>
  );
}

function Detail({ session }: { session: Session }) {
  const { id, cost, subagentCost, conversations } = session;
  const replay = useQuery('replay', session.saved ? undefined : { id });
  const misses = conversations.flatMap(({ marks }) => marks.flatMap(({ miss }) => miss ?? []));
  return (
    <>
      <Stat label="Cost" value={dollars(cost)}>
        {plural(session.requests, 'request')}
        {subagentCost > 0 && ` · ${roundPercent(subagentCost / cost)} in subagents`}
      </Stat>
      <Stat label="Peak context" value={tokens(session.peak)}>
        {tokens(session.tokens)} tokens in all
      </Stat>
      <Stat label="Cache misses" value={dollars(sumOf(misses, (miss) => miss.cost))}>
        {plural(misses.length, 'request')} ·{' '}
        {percent(session.cacheRead / (session.tokens - session.output || 1))} of input cached
      </Stat>
      <Saving session={session} replay={replay} />
      <Context session={session} replay={replay.data} />
      <Results session={session} />
      <FirstRequest session={session} />
      <Cuts session={session} replay={replay} />
      <Prompts session={session} />
      <Checkpoints id={id} />
    </>
  );
}

const About = ({ session }: { session: Session }) => (
  <>
    <Link href={hrefOf('/sessions', { project: session.project })}>{session.projectName}</Link>
    {[
      '',
      agentNames(session.agents),
      modelName(session.models[0] ?? ''),
      `${moment(session.firstAt)}, for ${duration(session.lastAt - session.firstAt)}`,
      session.id.slice(0, 8),
    ].join(' · ')}
  </>
);

export function SessionPage({ id }: { id: string }) {
  const result = useQuery('session', { id });
  const { data } = result;
  return (
    <Page
      title={data?.conversations[0]?.prompts[0]?.text ?? 'Session'}
      about={data && <About session={data} />}
    >
      <Loaded result={result} doing="Reading the session">
        {(session) => <Detail session={session} />}
      </Loaded>
    </Page>
  );
}
