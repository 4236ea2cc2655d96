import type { PlanStatus } from '@tf/forge';
import { printJson, printLines } from '../ui/output.ts';
import { headline, summary } from './report.ts';

const STILL_RUNNING = 3;

/** Reports on a run, and sets the exit code that says how it stands. */
export function endWith(status: PlanStatus, json: boolean | undefined): void {
  const { run } = status;
  const isWell = run?.pid !== undefined || run?.state === 'done';
  if (json) printJson(status);
  else printLines([...summary(status), isWell && headline(status)]);
  if (!isWell) console.error(`tforge: ${headline(status)}`);
  process.exitCode = run?.pid ? STILL_RUNNING : Number(!isWell);
}
