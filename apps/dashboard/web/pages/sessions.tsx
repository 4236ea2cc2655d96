import { useMemo } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { sessionHref, useParam } from '../address.ts';
import type { OutputOf } from '../api/request.ts';
import { useQuery } from '../api/use-query.ts';
import { agentNames, dollars, modelName, plural, sumOf } from '../format.ts';
import { matcher, SearchBox } from '../parts/controls.tsx';
import { Page } from '../parts/layout.tsx';
import { Empty, Loaded, NoSessions } from '../parts/states.tsx';
import { type Column, Table } from '../parts/table.tsx';
import { USAGE_COLUMNS } from './usage-columns.tsx';

const TITLES_EVERY_MS = 15_000;

type Session = OutputOf<'sessions'>['sessions'][number] & { title: string; about: string };

const COLUMNS: Column<Session>[] = [
  {
    title: 'Session',
    isMain: true,
    value: ({ title }) => title,
    cell: ({ id, title, about }) => (
      <>
        <Link class="cut" href={sessionHref(id)} title={title}>
          {title}
        </Link>
        <span class="cut quiet">{about}</span>
      </>
    ),
  },
  ...USAGE_COLUMNS,
];

export function SessionsPage() {
  const result = useQuery('sessions', {});
  const { data } = result;
  const { data: titled, error } = useQuery('titles', data && {}, TITLES_EVERY_MS);
  const [search] = useParam('q');
  const [project, setProject] = useParam('project');
  const rows = useMemo(() => {
    const titles = new Map(titled);
    const names = new Map(data?.projects.map(({ id, name }) => [id, name]));
    const matches = matcher(search);
    return (data?.sessions ?? [])
      .filter((session) => !project || session.project === project)
      .map((session) => {
        const { id, agents, model, hadTforge } = session;
        const facts = [
          names.get(session.project),
          agentNames(agents),
          modelName(model),
          hadTforge && 'with tforge',
        ];
        return {
          ...session,
          title: titles.get(id) ?? id,
          about: facts.filter(Boolean).join(' · '),
        };
      })
      .filter(({ id, title, about }) => matches(id, title, about));
  }, [data, titled, search, project]);

  return (
    <Page
      title="Sessions"
      about={
        data &&
        `${plural(rows.length, 'session')}, for ${dollars(sumOf(rows, ({ cost }) => cost))}. ${titled ? '' : (error ?? 'Reading their titles…')}`
      }
      tools={
        <>
          <SearchBox label="Search sessions" />
          <select
            aria-label="Project"
            value={project ?? ''}
            onChange={(event) => setProject(event.currentTarget.value)}
          >
            <option value="">All projects</option>
            {data?.projects.map(({ id, name, path = id }, _, all) => (
              <option key={id} value={id}>
                {all.some((other) => other.name === name && other.id !== id)
                  ? `${name} (${path})`
                  : name}
              </option>
            ))}
          </select>
        </>
      }
    >
      <Loaded result={result} doing="Reading transcripts">
        {({ sessions }) =>
          sessions.length === 0 ? (
            <NoSessions />
          ) : (
            <div class="card span-12">
              <Table label="Sessions" columns={COLUMNS} rows={rows} order="-Active" />
              {rows.length === 0 && (
                <Empty title="No session matches">
                  This looks at titles, projects and models. Memory searches all that was said.
                </Empty>
              )}
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}
