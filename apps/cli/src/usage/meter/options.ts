import type { Dimension } from '@tf/meter/usage';
import type { ScopeOptions } from '../scope.ts';

export interface MeterOptions extends ScopeOptions {
  by?: Dimension;
  breakdown?: boolean;
  instances?: boolean;
  order?: 'asc' | 'desc';
  csv?: boolean;
  id?: string;
  active?: boolean;
  recent?: boolean;
  sessionLength?: number;
  tokenLimit?: number | 'max';
}

/** What each row of a table or CSV is split by. */
export const splitOf = ({ by, breakdown, instances }: MeterOptions): Dimension | undefined =>
  by ?? (instances ? 'project' : breakdown ? 'model' : undefined);

export const inOrder = <Row>(oldestFirst: Row[], { order }: MeterOptions): Row[] =>
  order === 'desc' ? oldestFirst.toReversed() : oldestFirst;

const ROWS_SHOWN = 20;

export const rowLimit = ({ all, last }: MeterOptions): number | undefined =>
  all || last ? undefined : ROWS_SHOWN;
