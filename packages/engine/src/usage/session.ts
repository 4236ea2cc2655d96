import {
  type Bills,
  billsWhere,
  conversationsIn,
  type Group,
  inputTokens,
  type Miss,
  missOf,
  sessionJson,
  type UsageLog,
} from '@tf/meter/usage';
import { redact } from '@tf/store/redact';
import type { Thread, ToolCall } from '@tf/transcripts';
import { sourceOf } from './call-names.ts';
import { type Timeline, timelineOf } from './lifetimes.ts';
import { firstRequestOf, largestParts, type SizedPart } from './prefix.ts';
import { dearestFirst } from './ranking.ts';
import { conversationsOf } from './transcripts.ts';

export interface ContextPoint {
  at: number;
  /** All the input that the request sent. */
  context: number;
  cached: number;
  output: number;
  cost: number;
  miss?: Miss;
}

export interface RankedResult {
  tool: string;
  /** The file, the command without its arguments, or the title of a subagent's task. */
  subject: string;
  /** The number of the request that called it, in its own conversation. */
  request: number;
  isSubagent: boolean;
  tokens: number;
  sends: number;
  cost: number;
}

export type SessionDetail = ReturnType<typeof sessionJson> & {
  /** The requests of the main conversation, in order. */
  curve: ContextPoint[];
  firstRequest: SizedPart[];
  /** The dearest first. Empty once the transcript is deleted. */
  results: RankedResult[];
};

function subjectOf(call: ToolCall): string {
  const { action } = call;
  if (action.kind === 'shell') return sourceOf(call).name;
  if (action.kind === 'record') return redact(action.title ?? '');
  return 'path' in action ? action.path : '';
}

export async function sessionDetail(
  log: UsageLog,
  all: Bills,
  session: Group,
  /** For a caller that wants more of each conversation, without reading it again. */
  onConversation?: (thread: Thread, timeline: Timeline) => void,
): Promise<SessionDetail> {
  const bills = billsWhere(all, ({ origin }) => origin.sessionId === session.key);
  const conversations = conversationsIn(bills);
  const main = conversations.find(([first]) => !first?.origin.subagentId) ?? conversations[0] ?? [];
  const curve = main.map((bill, index) => {
    const { at, cacheRead: cached, output, cost } = bill;
    return {
      at,
      context: inputTokens(bill),
      cached,
      output,
      cost,
      miss: missOf(main[index - 1], bill),
    };
  });

  const results: RankedResult[] = [];
  let firstRequest: SizedPart[] = [];
  for await (const conversation of conversationsOf(log, bills)) {
    const { thread } = conversation;
    const isSubagent = thread.agentId !== undefined;
    if (!isSubagent) firstRequest = largestParts(firstRequestOf(thread)?.parts ?? []);
    const timeline = timelineOf(conversation, log.prices);
    onConversation?.(thread, timeline);
    for (const [index, step] of timeline.steps.entries()) {
      for (const { call, tokens, sends, cost } of step.results.filter(({ sends }) => sends > 0)) {
        results.push({
          tool: call.tool,
          subject: subjectOf(call),
          request: index + 1,
          isSubagent,
          tokens: Math.round(tokens),
          sends,
          cost,
        });
      }
    }
  }
  return {
    ...sessionJson(session, 'subagent'),
    curve,
    firstRequest,
    results: results.sort(dearestFirst),
  };
}
