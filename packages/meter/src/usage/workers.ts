import { isAbsolute } from 'node:path';
import { isJsonObject, readText } from '@tf/store';
import { AGENTS, count, inputTokens, nameOr, projectSlug } from '@tf/transcripts/charges';
import type { PriceList } from '../prices/price-list.ts';
import { type Bill, price } from './bills.ts';

export const WORKER = 'forge worker';

function toBill(line: string, file: string): [id: string, bill: Bill] | undefined {
  const { id, at, project, agent, model, sessionId, turns, tokens, cost } = JSON.parse(line) ?? {};
  if (!isJsonObject(tokens) || !(Date.parse(at) > 0)) return undefined;
  const folder = nameOr(project, 'unknown');
  const bill: Bill = {
    at: Date.parse(at),
    origin: {
      agent: AGENTS.find((name) => String(agent).startsWith(name)) ?? 'claude',
      project: isAbsolute(folder) ? projectSlug(folder) : folder,
      sessionId: nameOr(sessionId, `forge-${id}`),
      model: nameOr(model, 'unknown'),
      subagentId: String(id),
      subagent: WORKER,
    },
    file,
    input: count(tokens.input),
    cacheRead: count(tokens.cacheRead),
    cacheWrite5m: count(tokens.cacheWrite5m),
    cacheWrite1h: count(tokens.cacheWrite1h),
    output: count(tokens.output),
    reasoning: 0,
    requests: count(turns) || 1,
    cost: count(cost),
    isPriced: count(cost) > 0,
    equivalent: 0,
    rates: undefined,
  };
  // An attempt that met a limit, or was stopped at its start, made no request.
  const isEmpty = inputTokens(bill) + bill.output + bill.cost === 0;
  return isEmpty ? undefined : [nameOr(id, line), bill];
}

/** The attempts that forge recorded, one JSON line each. They are not priced yet. */
export function readWorkers(file: string): { workers: Bill[]; skippedLines: number } {
  const workers = new Map<string, Bill>();
  let skippedLines = 0;
  for (const line of (readText(file) ?? '').split('\n').map((raw) => raw.trim())) {
    try {
      const worker = line && toBill(line, file);
      if (worker) workers.set(...worker);
    } catch {
      skippedLines++;
    }
  }
  return { workers: [...workers.values()], skippedLines };
}

/** The host's own figure stands, since it saw each request and a sum hides their sizes. */
export function priceWorker(worker: Bill, prices: PriceList): Bill {
  const priced = price({ ...worker }, prices, 0);
  return worker.isPriced ? { ...priced, cost: worker.cost } : priced;
}
