import { useEffect, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { sessionHref, useParam } from '../../address.ts';
import { useQuery } from '../../api/use-query.ts';
import { agentName, ago } from '../../format.ts';
import { Switch } from '../../parts/controls.tsx';
import { Badge } from '../../parts/layout.tsx';
import { Empty, Fault, Loaded } from '../../parts/states.tsx';

const PAUSE_MS = 250;
const EVERY_MS = 15_000;

/** A value, once the user has stopped changing it. */
function useSettled(value: string): string {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

export function Recall() {
  const [folder] = useParam('folder');
  const [all, setAll] = useParam('all');
  const words = useSettled(useParam('q')[0] ?? '');
  const result = useQuery('recall', { folder, words, all: all ? 'yes' : undefined }, EVERY_MS);
  return (
    <section class="panel" aria-label="Search results">
      <div class="spread">
        <h2>{words ? 'Found' : 'Latest sessions'}</h2>
        <Switch
          label="All projects"
          isLabelShown
          isOn={!!all}
          onChange={(isOn) => setAll(isOn ? 'yes' : undefined)}
        />
      </div>
      <Loaded result={result} doing="Indexing sessions">
        {({ notes, sessions, warnings }) => (
          <>
            <Fault message={warnings[0]} />
            <ul class="entries">
              {notes.map(({ id, kind, text }) => (
                <li key={id}>
                  <p class="clamp">
                    <Badge>{kind}</Badge> {text}
                  </p>
                </li>
              ))}
              {sessions.map(({ sessionId, title, match, agent, endedAt, project }) => (
                <li key={sessionId}>
                  <Link class="clamp" href={sessionHref(sessionId)}>
                    {title}
                  </Link>
                  {match && <q class="clamp quiet">{match.text}</q>}
                  <p class="cut quiet">
                    {ago(endedAt)} · {agentName(agent)}
                    {all && project && ` · ${project.split(/[\\/]/).at(-1)}`}
                  </p>
                </li>
              ))}
            </ul>
            {notes.length + sessions.length === 0 && (
              <Empty title="Nothing found">{all ? 'Try other words.' : 'Try all projects.'}</Empty>
            )}
          </>
        )}
      </Loaded>
    </section>
  );
}
