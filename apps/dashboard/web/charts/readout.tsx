import type { ComponentChildren } from 'preact';
import { type Key, Swatch } from '../parts/bars.tsx';

interface ReadoutProps {
  title: string;
  total: string;
  rows: (Key & { shown: string })[];
  children?: ComponentChildren;
}

export const Readout = ({ title, total, rows, children }: ReadoutProps) => (
  <>
    <p class="readout-title">
      <span>{title}</span>
      <span>{total}</span>
    </p>
    {rows.map((row) => (
      <p key={row.name}>
        <Swatch {...row} />
        <span class="quiet">{row.name}</span>
        <span>{row.shown}</span>
      </p>
    ))}
    {children}
  </>
);
