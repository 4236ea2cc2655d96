import { hookRunner } from '../classic/hook.ts';
import { MEMORY_HANDLERS } from '../classic/memory-hooks.ts';

export const runHook = hookRunner(MEMORY_HANDLERS);
