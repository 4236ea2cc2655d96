import { answerWith } from './hook.ts';
import { MEMORY_HANDLERS } from './memory-hooks.ts';
import { postToolUse, preToolUse } from './tool-hooks.ts';
import { stop } from './turn-hooks.ts';

/** Answers a classic hook of any kind. The plugin splits these among programs, to start sooner. */
export const answerHook = (input: unknown): Promise<object | undefined> =>
  answerWith(
    { ...MEMORY_HANDLERS, PreToolUse: preToolUse, PostToolUse: postToolUse, Stop: stop },
    input,
  );
