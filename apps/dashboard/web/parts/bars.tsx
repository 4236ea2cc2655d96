import type { ComponentChildren } from 'preact';
import { cssColor } from '../theme.ts';

/** A bar that repeats a figure beside it, so readers of the screen skip it. */
export const Bar = ({ share, color = 'accent' }: { share: number; color?: string }) => (
  <span class="bar" aria-hidden="true">
    <span style={{ width: `${Math.min(1, share || 0) * 100}%`, background: cssColor(color) }} />
  </span>
);

export interface BarRow {
  name: string;
  amount: number;
  shown: string;
  detail?: ComponentChildren;
  color?: string;
}

export function BarList({ rows, color }: { rows: readonly BarRow[]; color?: string }) {
  const most = Math.max(...rows.map(({ amount }) => Math.abs(amount)));
  return (
    <ul class="bar-list">
      {rows.map((row) => (
        <li key={row.name + row.shown}>
          <span class="cut" title={row.name}>
            {row.name}
          </span>
          <span class="quiet">{row.detail}</span>
          <span class="amount">{row.shown}</span>
          <Bar share={Math.abs(row.amount) / most} color={row.color ?? color} />
        </li>
      ))}
    </ul>
  );
}

export interface Key {
  name: string;
  color: string;
  shape?: 'line' | 'dot' | 'diamond' | 'triangle';
}

export const Swatch = ({ color, shape }: Omit<Key, 'name'>) => (
  <i class={`swatch ${shape ?? ''}`} style={{ background: cssColor(color) }} />
);

export const Legend = ({ keys }: { keys: readonly Key[] }) => (
  <ul class="legend">
    {keys.map((key) => (
      <li key={key.name}>
        <Swatch {...key} />
        {key.name}
      </li>
    ))}
  </ul>
);
