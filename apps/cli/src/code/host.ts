import { fileRules } from '@tf/claude-code/file-rules';
import type { Host } from '@tf/kit';
import { stashes } from './stashes.ts';

export const cliHost: Host = { ...stashes, fileRules };
