import { Link } from 'wouter-preact';
import { hrefOf, useParam } from '../address.ts';
import type { OutputOf } from '../api/request.ts';
import { useQuery } from '../api/use-query.ts';
import { agentNames, plural, whole } from '../format.ts';
import { matcher, SearchBox } from '../parts/controls.tsx';
import { Page } from '../parts/layout.tsx';
import { Empty, Loaded, NoSessions } from '../parts/states.tsx';
import { type Column, figure, Table } from '../parts/table.tsx';
import { USAGE_COLUMNS } from './usage-columns.tsx';

type Project = OutputOf<'sessions'>['projects'][number];

const COLUMNS: Column<Project>[] = [
  {
    title: 'Project',
    isMain: true,
    value: ({ name }) => name,
    cell: ({ id, name, path, agents }) => (
      <>
        <Link class="cut" href={hrefOf('/sessions', { project: id })}>
          {name}
        </Link>
        <span class="cut quiet">{[agentNames(agents), path].filter(Boolean).join(' · ')}</span>
      </>
    ),
  },
  figure('Sessions', ({ sessions }) => sessions, whole),
  ...USAGE_COLUMNS,
];

export function ProjectsPage() {
  const result = useQuery('sessions', {});
  const matches = matcher(useParam('q')[0]);
  const all = result.data?.projects;
  const rows =
    all?.filter(({ name, path, agents }) => matches(name, path, agentNames(agents))) ?? [];
  return (
    <Page
      title="Projects"
      about={all && `${plural(rows.length, 'project')}, over all recorded time.`}
      tools={<SearchBox label="Search projects" />}
    >
      <Loaded result={result} doing="Reading transcripts">
        {({ projects }) =>
          projects.length === 0 ? (
            <NoSessions />
          ) : (
            <div class="card span-12">
              <Table label="Projects" columns={COLUMNS} rows={rows} order="-Cost" />
              {rows.length === 0 && <Empty title="No project matches">Try fewer words.</Empty>}
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}
