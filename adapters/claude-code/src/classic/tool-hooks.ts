import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterCall, beforeCall, earlierCalls, type InContext, MAIN } from '@tf/engine';
import { offerNotes } from '@tf/engine/memory';
import { claudeCode, readLate } from '@tf/transcripts';
import { toInContext } from '../output.ts';
import { isStashReadable } from '../read-rules.ts';
import { type Handler, specific } from './handler.ts';
import type { Payload } from './payload.ts';
import { responseOf } from './responses.ts';

const callOf = ({ tool_use_id = '', tool_name = '', tool_input = {} }: Payload) =>
  claudeCode.toToolCall(tool_use_id, tool_name, tool_input);

export const preToolUse: Handler = async (context, payload) => {
  const agent = payload.agent_id ?? MAIN;
  const call = callOf(payload);
  const verdict = beforeCall(context, agent, call);
  if (verdict.type === 'refuse') {
    return specific(payload, {
      permissionDecision: 'deny',
      permissionDecisionReason: verdict.reason,
    });
  }
  if (call.action.kind === 'shell') return undefined;
  // No hook follows an edit here, which saves a process for each one.
  await afterCall(context, agent, call);
  const additionalContext = await offerNotes(context, agent, call);
  return additionalContext ? specific(payload, { additionalContext }) : undefined;
};

/** A quick call can get ahead of the transcript. */
const LOG_WAIT_MS = 480;

/** A classic hook cannot ask the host for the conversation, so it reads the agent's transcript. */
async function inContext(payload: Payload, ids: readonly string[]): Promise<InContext> {
  if (ids.length === 0) return new Map();
  const { transcript_path: main, agent_id: agent, tool_use_id: callId = '' } = payload;
  const file = agent
    ? join(main.replace(/\.jsonl$/, ''), 'subagents', `agent-${agent}.jsonl`)
    : main;
  const read = () => (existsSync(file) ? claudeCode.standingResults(file, callId, ids) : undefined);
  const blocks = await readLate(read, Boolean, LOG_WAIT_MS);
  return toInContext(
    (blocks ?? []).map((block) => ({
      tool_use_id: block.tool_use_id ?? '',
      ...claudeCode.toResult(block),
    })),
  );
}

export const postToolUse: Handler = async (context, payload) => {
  const { folder } = context.stash;
  const [agent, call] = [payload.agent_id ?? MAIN, callOf(payload)];
  const { output, reply } =
    (isStashReadable(folder, context.cwd) && responseOf(payload.tool_response, folder)) || {};
  const earlier = output && (await inContext(payload, earlierCalls(context, agent, call, output)));
  // The host numbers the lines of a read, so notes go beside a result and not in it.
  const notes = await offerNotes(context, agent, call);
  const text = await afterCall(context, agent, call, output, earlier);
  const fields: { additionalContext?: string } | undefined =
    text && reply ? reply(text) : undefined;
  if (!notes) return fields && specific(payload, fields);
  const additionalContext = [fields?.additionalContext, notes].filter(Boolean).join('\n');
  return specific(payload, { ...fields, additionalContext });
};
