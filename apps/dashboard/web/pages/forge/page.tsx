import { useMemo } from 'preact/hooks';
import { useParam } from '../../address.ts';
import { useQuery } from '../../api/use-query.ts';
import {
  ago,
  capitalised,
  costOf,
  dollars,
  moment,
  plural,
  sumOf,
  tokens,
  whole,
} from '../../format.ts';
import { FolderPicker } from '../../parts/controls.tsx';
import { Card, Page, Stat } from '../../parts/layout.tsx';
import { Empty, Loaded } from '../../parts/states.tsx';
import { jobsOf, type Status } from './jobs.ts';
import { Task } from './task.tsx';
import { TaskGraph } from './task-graph.tsx';

const EVERY_MS = 1000;

function runNote({ run }: Status): string {
  if (!run) return 'Start it with tforge run';
  if (run.resumesAt) return `Goes on at ${moment(Date.parse(run.resumesAt))}`;
  return run.reason ?? `Began ${ago(Date.parse(run.startedAt))}`;
}

function Plan({ status }: { status: Status }) {
  const { tasks, run, spend } = status;
  const [wanted, select] = useParam('task');
  const jobs = useMemo(() => jobsOf(status), [status]);
  const count = (...states: string[]) => tasks.filter(({ state }) => states.includes(state)).length;
  const chosen =
    jobs.find(({ id }) => id === wanted) ??
    jobs.find(({ state }) => ['failed', 'working', 'checking'].includes(state)) ??
    jobs[0];
  return (
    <>
      <Stat label="Run" value={capitalised(run?.state.replace('-', ' ') ?? 'not started')}>
        {runNote(status)}
      </Stat>
      <Stat label="Tasks done" value={`${count('done')} of ${tasks.length}`}>
        {count('working', 'checking')} at work · {count('failed')} failed · {count('blocked')}{' '}
        blocked
      </Stat>
      <Stat label="Spend" value={costOf(spend)}>
        {run ? `${costOf(run.spend)} in this run` : 'Over all runs'}
        {run?.budgetUsd !== undefined && `, of ${dollars(run.budgetUsd)}`}
      </Stat>
      <Stat label="Attempts" value={whole(spend.attempts)}>
        {plural(spend.turns, 'turn')} · {tokens(sumOf(Object.values(spend.tokens), Number))} tokens
      </Stat>
      <Card title="Tasks" about="Each waits for those on its left that it is joined to.">
        <TaskGraph jobs={jobs} selected={chosen?.id} onSelect={select} />
      </Card>
      {chosen && <Task job={chosen} />}
    </>
  );
}

export function ForgePage() {
  const [folder] = useParam('folder');
  const result = useQuery('forge', { folder }, EVERY_MS);
  return (
    <Page title="Forge" about={result.data?.status?.goal} tools={<FolderPicker />}>
      <Loaded result={result} doing="Reading the plan">
        {({ status }) =>
          status ? (
            <Plan status={status} />
          ) : (
            <div class="card span-12">
              <Empty title="This project has no plan" command="/tforge:forge">
                Forge splits a large job into tasks, and gives each to a small worker with a check.
                In Claude Code, type
              </Empty>
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}
