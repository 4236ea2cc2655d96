import { useMemo } from 'preact/hooks';
import { costOf } from '../../format.ts';
import { Badge } from '../../parts/layout.tsx';
import { type Job, layOut, type Slot, TONES } from './jobs.ts';

const [WIDTH, HEIGHT] = [184, 68];
const [ACROSS, DOWN] = [WIDTH + 44, HEIGHT + 16];

function curve(from: Slot, to: Slot): string {
  const [x1, y1] = [from.column * ACROSS + WIDTH, from.row * DOWN + HEIGHT / 2];
  const [x2, y2] = [to.column * ACROSS, to.row * DOWN + HEIGHT / 2];
  return `M${x1} ${y1}C${(x1 + x2) / 2} ${y1} ${(x1 + x2) / 2} ${y2} ${x2} ${y2}`;
}

interface TaskGraphProps {
  jobs: Job[];
  selected?: string;
  onSelect(id: string): void;
}

export function TaskGraph({ jobs, selected, onSelect }: TaskGraphProps) {
  const byId = useMemo(() => layOut(jobs), [jobs]);
  const slots = [...byId.values()];
  const width = Math.max(...slots.map(({ column }) => column)) * ACROSS + WIDTH;
  const height = Math.max(...slots.map(({ row }) => row)) * DOWN + HEIGHT;
  const edges = slots.flatMap((to) =>
    to.job.deps.flatMap((id) => byId.get(id) ?? []).map((from) => ({ from, to })),
  );
  return (
    <div class="task-graph">
      <div style={{ width, height }}>
        <svg width={width} height={height} aria-hidden="true">
          {edges.map(({ from, to }) => (
            <path
              key={`${from.job.id} ${to.job.id}`}
              class={from.job.id === selected || to.job.id === selected ? 'lit' : ''}
              d={curve(from, to)}
            />
          ))}
        </svg>
        {slots.map(({ job, column, row }) => (
          <button
            key={job.id}
            type="button"
            class="task"
            aria-pressed={job.id === selected}
            style={{ left: column * ACROSS, top: row * DOWN, width: WIDTH, height: HEIGHT }}
            onClick={() => onSelect(job.id)}
          >
            <strong class="cut">{job.title ?? job.id}</strong>
            <span class="spread">
              <Badge tone={TONES[job.state]}>{job.state}</Badge>
              <span class="quiet">{job.spend.attempts > 0 && costOf(job.spend)}</span>
            </span>
          </button>
        ))}
      </div>
    </div>
  );
}
