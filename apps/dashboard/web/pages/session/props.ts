import type { OutputOf } from '../../api/request.ts';

export type Session = OutputOf<'session'>;
export type Replay = OutputOf<'replay'>;
export type Conversation = Session['conversations'][number];
export type Curve = Replay['curves'][number];
