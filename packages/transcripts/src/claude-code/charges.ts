import { readFileSync } from 'node:fs';
import { basename, sep } from 'node:path';
import {
  type ChargeReader,
  type ChargeSink,
  count,
  nameOr,
  type Origin,
} from '../charges/charge.ts';
import { type ApiUsage, toUsage } from './blocks.ts';
import type { Row } from './rows.ts';
import { MARKER, REPEAT, Skimmer } from './skim.ts';

interface State {
  /** The model of the latest side call of each kind: its answer's row does not name one. */
  sideModels: Record<string, string>;
  /** The times of the latest request, and of the latest that was copied from another session. */
  at?: number;
  copiedAt?: number;
}

const USAGE_KEYS = ['"usage"', '"modelUsage"'].map((key) => Buffer.from(key));

/** A file is `<project>/<session>.jsonl`, or lies anywhere below `<project>/<session>/subagents`. */
function placeOf(file: string): { project: string; sessionId?: string } {
  const folders = file.split(sep).slice(0, -1);
  const below = folders.lastIndexOf('subagents');
  if (below >= 2) return { project: folders[below - 2] ?? '', sessionId: folders[below - 1] };
  const name = basename(file, '.jsonl');
  return { project: folders.at(-1) ?? '', sessionId: name.startsWith('agent-') ? undefined : name };
}

function declaredKind(file: string): string | undefined {
  try {
    const meta = JSON.parse(readFileSync(file.replace(/\.jsonl$/, '.meta.json'), 'utf8'));
    return nameOr(meta.agentType, undefined);
  } catch {
    // Older clients write no such file.
    return undefined;
  }
}

export function claudeCharges(
  file: string,
  sink: ChargeSink,
  state: State = { sideModels: {} },
): ChargeReader<State> {
  const place = placeOf(file);
  const fileKind = basename(file).startsWith('agent-') ? declaredKind(file) : undefined;
  const isSideFile = file.endsWith('.record');
  const skimmer = new Skimmer();

  function originOf(row: Row, model: string, isCopy: boolean): Origin {
    const sessionId = place.sessionId ?? nameOr(row.sessionId, basename(file, '.jsonl'));
    const origin: Origin = { agent: 'claude', project: place.project, sessionId, model };
    if (row.isSidechain) {
      origin.subagentId = nameOr(row.agentId, 'subagent');
      origin.subagent = fileKind ?? nameOr(row.attributionAgent, 'subagent');
    }
    const madeIn = row.requestSessionId ?? row.forkedFrom?.sessionId ?? row.sessionId ?? sessionId;
    if (isCopy || madeIn !== sessionId) origin.isCopy = true;
    return origin;
  }

  function charge(id: string, row: Row, origin: Origin, usage: ApiUsage): void {
    if (usage.speed === 'fast') origin.isFast = true;
    if (usage.inference_geo === 'us') origin.isRegional = true;
    const at = Date.parse(row.timestamp ?? '');
    if (at > (state.at ?? 0)) state.at = at;
    if (origin.isCopy && at > (state.copiedAt ?? 0)) state.copiedAt = at;
    sink.charge({
      id,
      at,
      origin,
      usage: toUsage(usage),
      reasoning: count(usage.output_tokens_details?.thinking_tokens),
      searches: count(usage.server_tool_use?.web_search_requests),
    });
  }

  function readReply(row: Row, isCopy = false): void {
    const { usage, model } = row.message ?? {};
    const id = nameOr(row.message?.id, row.requestId ?? row.uuid ?? row.timestamp);
    if (!usage || !id || model === '<synthetic>') return;
    charge(id, row, originOf(row, nameOr(model, 'unknown'), isCopy), usage);
    // An advisor is another model, whose tokens the reply's own counts leave out.
    if (!Array.isArray(usage.iterations)) return;
    for (const [index, step] of usage.iterations.entries()) {
      if (step?.type !== 'advisor_message') continue;
      const origin = originOf(row, nameOr(step.model, 'unknown'), isCopy);
      charge(
        `${id} ${index}`,
        row,
        { ...origin, subagentId: 'advisor', subagent: 'advisor' },
        step,
      );
    }
  }

  /** Summaries and the client's other calls of its own are in a file beside the subagents'. */
  function readSideCall(row: Row): void {
    const { source, sent, came } = row.attachment ?? {};
    const kind = nameOr(source, 'side call');
    if (sent) state.sideModels[kind] = nameOr(sent.model, 'unknown');
    if (!came?.usage) return;
    const origin = originOf(row, nameOr(came.model, state.sideModels[kind] ?? 'unknown'), false);
    charge(row.uuid ?? `${came.requestId}`, row, { ...origin, subagent: kind }, came.usage);
  }

  function readStatement(row: Row): void {
    const [from, { at, copiedAt = 0 }] = [count(row.startTime), state];
    const { model: _, ...origin } = originOf(row, '', false);
    // A fork may go on from its parent's total.
    if (!at || from <= copiedAt || origin.isCopy) return;
    const models = Object.entries(row.modelUsage ?? {}).map(([model, totals]) => ({
      model: model.replace(/\[1m\]$/, ''),
      usage: toUsage({
        input_tokens: count(totals?.inputTokens),
        output_tokens: count(totals?.outputTokens),
        cache_read_input_tokens: count(totals?.cacheReadInputTokens),
        cache_creation_input_tokens: count(totals?.cacheCreationInputTokens),
        ephemeral_1h_input_tokens: count(totals?.cacheCreationEphemeral1hInputTokens),
      }),
      searches: count(totals?.webSearchRequests),
    }));
    sink.statement?.({ origin, from, at, models });
  }

  function readRow(row: Row | null): void {
    const nested = row?.data?.type === 'agent_progress' ? row.data.message : undefined;
    if (nested?.type === 'assistant') {
      nested.sessionId ??= row?.sessionId;
      nested.timestamp ??= row?.timestamp;
      nested.agentId = row?.data?.agentId;
      nested.isSidechain = true;
      readReply(nested, true);
    } else if (row?.attachment?.type === 'model_call') readSideCall(row);
    else if (row?.type === 'cost-state') readStatement(row);
    else if (row && (row.type ?? 'assistant') === 'assistant') readReply(row);
  }

  return {
    state,
    marker: isSideFile ? undefined : MARKER,
    read(line, markerAt) {
      const skimmed = skimmer.skim(line, markerAt);
      if (skimmed === REPEAT) return;
      if (skimmed) readRow(skimmed);
      else if (isSideFile || USAGE_KEYS.some((key) => line.includes(key)))
        readRow(JSON.parse(line.toString()));
    },
  };
}
