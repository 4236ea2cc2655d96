import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { loadPlan, PLAN_FILE, type PlanStatus, readStatus } from '@tf/forge';
import { query } from './query.ts';

export const forge = query({}, (_, { root }): { status?: PlanStatus } =>
  existsSync(join(root, PLAN_FILE)) ? { status: readStatus(loadPlan(root)) } : {},
);
