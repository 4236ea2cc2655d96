import type { OutputOf } from '../../api/request.ts';

export interface Props {
  overview: OutputOf<'overview'>;
}
