import { gitChanges, gitTransfer } from './changes.ts';
import { gitDiff } from './diff.ts';
import { capGitLog, gitLog } from './log.ts';
import { gitRefs, gitStatus } from './status.ts';

export const gitFamilies = [
  capGitLog,
  gitLog,
  gitDiff,
  gitStatus,
  gitRefs,
  gitTransfer,
  gitChanges,
];
