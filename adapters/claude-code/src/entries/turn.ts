import { hookRunner } from '../classic/hook.ts';
import { stop } from '../classic/turn-hooks.ts';

export const runHook = hookRunner({ Stop: stop });
