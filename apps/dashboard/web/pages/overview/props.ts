import type { OutputOf } from '../../api/request.ts';
import type { Result } from '../../api/use-query.ts';

export interface Props {
  overview: OutputOf<'overview'>;
}

export interface GainProps {
  gain: Result<OutputOf<'gain'>>;
}
