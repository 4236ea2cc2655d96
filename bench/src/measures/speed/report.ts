import type { Figure } from '../measure.ts';
import type { Cost } from '../timing.ts';

export type Medians = Omit<Cost, 'stdout'>;

export interface Row {
  label: string;
  ours: Medians;
  theirs: Medians;
  reference: string;
  goal?: number;
}

const shown = (ms: number): string => ms.toFixed(ms < 10 ? 1 : 0).padStart(7);
const times = (ratio?: number): string => (ratio?.toFixed(2) ?? '').padStart(7);
const HEADINGS = ['ms', 'ref ms', 'wall', 'CPU', 'goal', 'gap'].map((one) => one.padStart(7));

/** The rows that have a goal, by how far they are from it, and then the others by their ratio. */
export function ranked(rows: readonly Row[], clock: 'wallMs' | 'cpuMs'): Figure[] {
  const ratioOf = ({ ours, theirs }: Row, key = clock) => ours[key] / theirs[key];
  const gapOf = (row: Row) => row.goal && ratioOf(row) / row.goal;
  const figureOf = (row: Row): Figure => {
    const { label, ours, theirs, reference, goal } = row;
    const ratios = [ratioOf(row, 'wallMs'), ratioOf(row, 'cpuMs'), goal, gapOf(row)].map(times);
    const memory = ours.megabytes ? `; ${ours.megabytes} MiB against ${theirs.megabytes}` : '';
    const cells = [shown(ours[clock]), shown(theirs[clock]), ...ratios];
    return { what: label, value: `${cells.join('')}  ${reference}${memory}` };
  };
  const missed = rows.filter((row) => (gapOf(row) ?? 0) > 1).length;
  return [
    { what: '', value: `${HEADINGS.join('')}  reference` },
    ...rows
      .toSorted((a, b) => (gapOf(b) ?? 0) - (gapOf(a) ?? 0) || ratioOf(b) - ratioOf(a))
      .map(figureOf),
    { what: 'Goals missed', value: `${missed} of ${rows.filter(({ goal }) => goal).length}` },
  ];
}
