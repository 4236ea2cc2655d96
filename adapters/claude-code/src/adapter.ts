import type { Adapter } from '@tf/engine';
import type { InstallPlan } from '@tf/installer';
import { check } from './doctor/check.ts';
import { inspectClient } from './doctor/client.ts';
import { checkLive } from './doctor/live.ts';
import { installPlan, leanPlan } from './install/plans.ts';
import { replayProfile } from './replay-profile.ts';
import { HOST } from './session.ts';
import {
  callersStashFolder,
  findStashed,
  orphanedFiles,
  sessionStash,
  transcriptFolder,
} from './stashes.ts';
import { statusLineId, statusLinePlan } from './status/plan.ts';

export const claudeCodeAdapter: Adapter<InstallPlan> = {
  name: HOST,
  title: 'Claude Code',
  installPlan,
  leanPlan,
  statusLinePlan,
  statusLineId,
  needsLeanPlan: async () => (await inspectClient()).mode === 'classic',
  check,
  checkLive,
  transcriptFolder,
  findStashed,
  sessionStash,
  callersStashFolder,
  orphanedFiles,
  replayProfile,
};
