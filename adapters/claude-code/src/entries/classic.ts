import { hookRunner } from '../classic/hook.ts';
import { postToolUse, preToolUse } from '../classic/tool-hooks.ts';

export const runHook = hookRunner({ PreToolUse: preToolUse, PostToolUse: postToolUse });
