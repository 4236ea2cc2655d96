import { existsSync } from 'node:fs';
import { type Adapter, FEATURES, type Support } from '@tf/engine';
import { isOnPath } from '@tf/host';
import type { InstallPlan } from '@tf/installer';
import { claudeConfigFolder } from '@tf/transcripts';
import { check } from './doctor/check.ts';
import { inspectClient } from './doctor/client.ts';
import { checkLive } from './doctor/live.ts';
import { installPlan, leanPlan } from './install/plans.ts';
import { replayProfile } from './replay-profile.ts';
import { HOST } from './session.ts';
import { findStashed, orphanedFiles, sessionStash, transcriptFolder } from './stashes.ts';
import { statusLineId, statusLinePlan } from './status/plan.ts';
import { TESTED_VERSION } from './versions.ts';

const WHOLE = Object.fromEntries(FEATURES.map((name) => [name, true])) as Support['features'];

export const claudeCodeAdapter = {
  name: HOST,
  title: 'Claude Code',
  support: { basis: `run: ${TESTED_VERSION}`, features: WHOLE },
  isPresent: () => existsSync(claudeConfigFolder()) || isOnPath('claude'),
  installPlan,
  leanPlan,
  statusLinePlan,
  statusLineId,
  needsLeanPlan: async () => (await inspectClient()).mode === 'classic',
  check,
  checkLive,
  transcriptFolders: () => [transcriptFolder()],
  findStashed,
  sessionStash,
  orphanedFiles,
  agent: 'claude',
  replayProfile,
} satisfies Adapter<InstallPlan>;
