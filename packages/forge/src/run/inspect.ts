import { insidePath, isSame } from '../project/files.ts';
import type { Verdict, Work } from './check.ts';
import type { Job } from './job.ts';
import type { Shift } from './launch.ts';

export interface Inspection {
  /** The job's files that now differ from the project's. */
  draft: Map<string, Buffer>;
  /** Whether the worker wrote any of them, even if to the same effect. */
  hasWritten: boolean;
  /** Set if the work is not fit to be checked. */
  fault?: Verdict;
}

const listed = (paths: string[]): string => [...new Set(paths)].join(', ');

/** Collects a worker's files, and finds what it did that it should not have, or did not do. */
export function inspect(
  job: Job,
  { copy, report }: Shift,
  { base, draft: earlier }: Work,
): Inspection {
  const touched = copy.touched();
  const strays = touched.filter((path) => !base.has(path));
  const draft = new Map<string, Buffer>();
  const missing: string[] = [];
  for (const [path, before] of base) {
    // What it left alone may be its host's settings, laid over the project's own.
    const after = touched.includes(path) ? copy.read(path) : (earlier.get(path) ?? before);
    if (!after) missing.push(path);
    else if (isSame(before, after)) continue;
    else if (job.forbids?.(before, after)) strays.push(`the tests in ${path}`);
    else draft.set(path, after);
  }
  const escaped = report.written.filter((file) => !insidePath(copy.folder, file));
  const refused = report.refused.map((file) => insidePath(copy.folder, file) ?? file);
  const barred = refused.filter((path) => base.has(path));
  const found: Inspection = { draft, hasWritten: touched.some((path) => base.has(path)) };

  if (escaped.length > 0) {
    found.fault = {
      outcome: 'stray-write',
      reason: `the worker wrote ${listed(escaped)}, outside the project, which its host's settings allow`,
    };
  } else if (strays.length > 0) {
    found.fault = {
      outcome: 'stray-write',
      reason: `the worker changed ${listed(strays)}, which it may not write, and that was undone`,
    };
  } else if (barred.length > 0) {
    found.fault = {
      outcome: 'refused-write',
      reason: `the host's permission rules refused the write to ${listed(barred)}`,
      isFinal: true,
    };
  } else if (refused.length > 0) {
    found.fault = {
      outcome: 'refused-write',
      reason: `the worker was refused a write to ${listed(refused)}, which is not among its files`,
    };
  } else if (missing.length > 0) {
    found.fault = { outcome: 'incomplete', reason: `the worker did not write ${listed(missing)}` };
  }
  return found;
}
