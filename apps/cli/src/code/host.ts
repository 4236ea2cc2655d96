import { fileRules } from '@tf/claude-code/file-rules';
import type { Host } from '@tf/kit';
import { stashes } from './stashes.ts';

/** For another command that runs a tool. */
export const cliHost: Host = { ...stashes, fileRules };
