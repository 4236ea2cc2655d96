import { Link } from 'wouter-preact';
import { sessionHref } from '../../address.ts';
import type { OutputOf } from '../../api/request.ts';
import { useQuery } from '../../api/use-query.ts';
import { agentNames, ago, capitalised, plural } from '../../format.ts';
import { Message } from '../../parts/command.tsx';
import { Icon } from '../../parts/icon.tsx';
import { Badge, Card } from '../../parts/layout.tsx';
import { Empty, Loaded } from '../../parts/states.tsx';

/** The checks start the agents' own programs. */
const CHECKS_EVERY_MS = 60_000;
const SESSIONS_EVERY_MS = 5000;

const STATUSES = {
  ok: { tone: 'good', icon: 'check', word: 'Well' },
  off: { tone: 'plain', icon: 'minus', word: 'Off' },
  warn: { tone: 'warn', icon: 'alert', word: 'Warning' },
  fail: { tone: 'bad', icon: 'close', word: 'Failed' },
} as const;

const LOADINGS = {
  loaded: { tone: 'good', word: 'Loaded' },
  'old-build': {
    tone: 'warn',
    word: 'Old build',
    advice: 'It began before the last install. Restart it.',
  },
  silent: {
    tone: 'bad',
    word: 'No hook ran',
    advice: 'tforge was installed, but off or not loaded.',
  },
  without: { tone: 'plain', word: 'Without tforge' },
} as const;

function Verdict({ hosts }: OutputOf<'health'>) {
  const count = (status: string) =>
    hosts.flatMap(({ checks }) => checks).filter((one) => one.status === status).length;
  if (count('fail') > 0) return <Badge tone="bad">{plural(count('fail'), 'fault')}</Badge>;
  if (count('warn') > 0) return <Badge tone="warn">{plural(count('warn'), 'warning')}</Badge>;
  return <Badge tone="good">All is well</Badge>;
}

export function Health({ folder }: { folder?: string }) {
  const result = useQuery('health', { folder }, CHECKS_EVERY_MS);
  return (
    <Card
      title="Health"
      about="The checks of tforge doctor."
      span={6}
      tools={result.data && <Verdict {...result.data} />}
    >
      <Loaded result={result} doing="Checking">
        {({ hosts }) =>
          hosts.map(({ title, checks }) => (
            <div key={title}>
              <h3>{title}</h3>
              <ul class="checks">
                {checks.map(({ name, status, detail }) => (
                  <li key={name + detail}>
                    <span
                      class={`mark ${STATUSES[status].tone}`}
                      role="img"
                      aria-label={STATUSES[status].word}
                    >
                      <Icon name={STATUSES[status].icon} />
                    </span>
                    <span>{capitalised(name)}</span>
                    <span class="quiet wrap">
                      <Message text={detail} />
                    </span>
                  </li>
                ))}
              </ul>
            </div>
          ))
        }
      </Loaded>
    </Card>
  );
}

function Session({
  id,
  project,
  agents,
  lastAt,
  loading,
  faults,
}: OutputOf<'recentSessions'>[number]) {
  const state = LOADINGS[loading];
  const remarks = [...('advice' in state ? [state.advice] : []), ...faults];
  return (
    <li>
      <p class="spread">
        <span class="cut">
          <Link href={sessionHref(id)}>{project}</Link>{' '}
          <span class="quiet">
            {agentNames(agents)} · {ago(lastAt)}
          </span>
        </span>
        <Badge tone={faults.length > 0 ? 'warn' : state.tone}>{state.word}</Badge>
      </p>
      {remarks.length > 0 && <p class="quiet">{remarks.join(' · ')}</p>}
    </li>
  );
}

export const RecentSessions = ({ folder }: { folder?: string }) => (
  <Card title="Recent sessions" about="Whether each loaded tforge." span={6}>
    <Loaded
      result={useQuery('recentSessions', { folder }, SESSIONS_EVERY_MS)}
      doing="Reading transcripts"
    >
      {(sessions) =>
        sessions.length > 0 ? (
          <ul class="entries">
            {sessions.map((session) => (
              <Session key={session.id} {...session} />
            ))}
          </ul>
        ) : (
          <Empty title="No sessions yet">Start your agent, and it appears here.</Empty>
        )
      }
    </Loaded>
  </Card>
);
