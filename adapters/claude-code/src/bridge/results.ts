import { afterCall, earlierCalls, isActive, MAIN, recordHabit } from '@tf/engine';
import { claudeCode } from '@tf/transcripts';
import { LEAN } from '../lean.ts';
import { parseResult, toInContext } from '../output.ts';
import type { Params, ResultReply } from '../protocol.ts';
import { savedOutput } from '../saved-output.ts';
import type { openSession } from '../session.ts';
import type { AgentLoop } from './agent-loop.ts';

/** Takes one tool result through the engine. */
export async function onResult(
  context: ReturnType<typeof openSession>,
  { pruner }: AgentLoop,
  { agentId = MAIN, call, text, isError, canRead, earlier }: Params<'result'>,
): Promise<ResultReply> {
  const toolCall = claudeCode.toToolCall(call.id, call.tool, call.input);
  const result = parseResult(toolCall.action, text, isError);
  const output =
    canRead && result?.savedAt
      ? savedOutput(result.savedAt, context.stash.folder, text.length)
      : result && { ...result.output, mustStayWhole: !canRead };
  const wants = output && !earlier ? earlierCalls(context, agentId, toolCall, output) : [];
  if (wants.length > 0) return { wants };

  const shortened = await afterCall(context, agentId, toolCall, output, toInContext(earlier ?? []));
  const shown = shortened && result?.replace(shortened);
  const isDeferrable = LEAN.balanced.deferredTools.includes(call.tool);
  if (isDeferrable && isActive(context)) recordHabit(context.cwd, call.tool);
  pruner.grow((shown ?? text).length);
  return { text: shown, isPruneDue: pruner.isDue({ at: Date.now(), isBetweenTurns: false }) };
}
