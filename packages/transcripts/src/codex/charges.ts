import { basename } from 'node:path';
import {
  type ChargeReader,
  type ChargeSink,
  count,
  nameOr,
  type Origin,
  projectSlug,
} from '../charges/charge.ts';
import type { Payload, Row, TokenUsage } from './rows.ts';

interface State {
  origin: Origin;
  hasMeta?: boolean;
  /** The session that a line of forks began with. Their running totals are one series. */
  family: string;
  totals?: number[];
  /** Newer clients write one record for each response, and the running totals then only repeat. */
  hasRecords?: boolean;
}

const FIELDS = [
  'input_tokens',
  'cached_input_tokens',
  'cache_write_input_tokens',
  'output_tokens',
  'reasoning_output_tokens',
] as const;

const countsOf = (usage: TokenUsage): number[] => FIELDS.map((field) => count(usage[field]));

const HEAD_BYTES = 160;
const NO_CHARGE =
  /^[^[]*?"type":"(?:response_item|compacted|world_state|event_msg","payload":\{"type":"(?!token_count)\w+)"/;

function subagentOf({ id, source }: Payload): Partial<Origin> {
  const subagent = typeof source === 'object' ? source?.subagent : undefined;
  if (!subagent) return {};
  const spawn = typeof subagent === 'object' ? subagent.thread_spawn : undefined;
  const parent = nameOr(spawn?.parent_thread_id, undefined);
  return {
    ...(parent && { sessionId: parent }),
    subagentId: nameOr(id, 'subagent'),
    subagent: nameOr(spawn?.agent_role ?? subagent, 'subagent'),
  };
}

export class CodexCharges implements ChargeReader<State> {
  readonly state: State;

  constructor(
    file: string,
    private readonly sink: ChargeSink,
    state?: State,
  ) {
    const sessionId = basename(file, '.jsonl');
    const origin: Origin = { agent: 'codex', project: 'unknown', sessionId, model: 'unknown' };
    this.state = state ?? { origin, family: sessionId };
  }

  read(line: Buffer): void {
    if (NO_CHARGE.test(line.toString('latin1', 0, HEAD_BYTES))) return;
    this.readRow(JSON.parse(line.toString()) ?? {});
  }

  readRow({ type, payload, timestamp }: Row): void {
    if (!payload) return;
    const { state } = this;
    const at = Date.parse(timestamp ?? '');
    if (type === 'session_meta') this.#readMeta(payload);
    if (type === 'turn_context')
      state.origin = { ...state.origin, model: nameOr(payload.model, state.origin.model) };
    if (type === 'token_usage_record' && payload.usage) {
      state.hasRecords = true;
      const id = `${payload.thread_id ?? state.family} ${payload.response_id ?? timestamp}`;
      this.#charge(id, at, countsOf(payload.usage), payload.model);
    }
    if (type === 'event_msg' && payload.type === 'token_count') {
      this.#readLimits(payload, at);
      if (!state.hasRecords) this.#readTotals(payload, at);
    }
  }

  /** The first is the file's own. A fork copies its ancestors', and a resume repeats its own. */
  #readMeta(payload: Payload): void {
    const { state } = this;
    state.family = nameOr(payload.forked_from_id ?? payload.id, state.family);
    if (state.hasMeta) return;
    state.hasMeta = true;
    state.origin = {
      ...state.origin,
      project: projectSlug(nameOr(payload.cwd, 'unknown')),
      sessionId: nameOr(payload.id, state.origin.sessionId),
      ...subagentOf(payload),
    };
  }

  /** A request is known by the totals that it led to, which a fork's copy of it repeats. */
  #readTotals({ info }: Payload, at: number): void {
    const { total_token_usage: total, last_token_usage: last } = info ?? {};
    const { family, totals: before = [] } = this.state;
    if (!total) return void (last && this.#charge(`${family} ${at}`, at, countsOf(last)));
    const totals = countsOf(total);
    if (totals.every((value, index) => value === before[index])) return;
    this.state.totals = totals;
    const growth = totals.map((value, index) => count(value - (before[index] ?? 0)));
    this.#charge(`${family} ${totals}`, at, last ? countsOf(last) : growth);
  }

  #readLimits({ rate_limits: limits }: Payload, at: number): void {
    // Some models have a pool of their own, under another id.
    if (!limits || (limits.limit_id ?? 'codex') !== 'codex') return;
    for (const window of [limits.primary, limits.secondary]) {
      const [minutes, resetsAt] = [count(window?.window_minutes), count(window?.resets_at) * 1000];
      const usedPercent = count(window?.used_percent);
      if (minutes && resetsAt && at)
        this.sink.limit({ agent: 'codex', minutes, resetsAt, usedPercent, at });
    }
  }

  #charge(id: string, at: number, counts: number[], model?: string): void {
    const [sent = 0, cacheRead = 0, cacheWrite5m = 0, output = 0, reasoning = 0] = counts;
    if (sent + cacheRead + output === 0) return;
    const { origin } = this.state;
    const input = count(sent - cacheRead - cacheWrite5m);
    this.sink.charge({
      id: `codex ${id}`,
      at,
      origin: { ...origin, model: nameOr(model, origin.model) },
      usage: { input, cacheRead, cacheWrite5m, cacheWrite1h: 0, output },
      reasoning,
      searches: 0,
    });
  }
}

export const codexCharges = (file: string, sink: ChargeSink, state?: State): CodexCharges =>
  new CodexCharges(file, sink, state);
