import type { openSession } from '../session.ts';
import type { Payload } from './payload.ts';

type Reply = object | undefined;

export type Handler = (
  context: ReturnType<typeof openSession>,
  payload: Payload,
) => Reply | Promise<Reply>;

export const specific = (payload: Payload, fields: object) => ({
  hookSpecificOutput: { hookEventName: payload.hook_event_name, ...fields },
});
