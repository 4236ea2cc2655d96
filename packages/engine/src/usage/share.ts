import { largestParts } from './prefix.ts';
import { Ranking } from './ranking.ts';
import type { Resent, UsageReport } from './report.ts';

/**
 * A report with numbers and tforge's own fixed words only. Each field is named here, so that a new
 * one stays private until someone has thought about it.
 */
export function shareable(report: UsageReport): UsageReport {
  const { sessions, sessionsLeftOut, totals, context, firstRequest, misses, subagents } = report;
  const { median, cost, latest } = firstRequest;
  const parts = largestParts(
    latest?.parts.map(({ kind, tokens }) => ({ kind, name: '', tokens })) ?? [],
  );
  const resent = new Ranking<Resent>();
  for (const { kind, calls, tokens, cost } of report.resent)
    resent.add({ kind, name: '', calls, tokens, cost });
  return {
    sessions,
    sessionsLeftOut,
    totals,
    context,
    firstRequest: { median, cost, latest: latest && { tokens: latest.tokens, parts } },
    misses,
    resent: resent.rows(),
    subagents,
    advice: report.advice.map(({ id, title, amount }) => ({ id, title, amount, command: '' })),
  };
}
