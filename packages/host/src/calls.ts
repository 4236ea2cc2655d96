import {
  afterCall,
  beforeCall,
  earlierCalls,
  faultOf,
  fileLedger,
  type InContext,
  MAIN,
  type Replaceable,
  type SessionContext,
} from '@tf/engine';
import type { ToolCall } from '@tf/transcripts';

/** Why a call must not run, if a guard says so. No adapter ever approves one. */
export function refusalOf(context: SessionContext, call: ToolCall): string | undefined {
  const verdict = beforeCall(context, MAIN, call);
  return verdict.type === 'refuse' ? verdict.reason : undefined;
}

/**
 * Takes note of a finished call, and returns the whole result to show in its place, if any.
 * `lookUp` finds earlier results in the conversation, on a host that lets an adapter see it.
 */
export async function shortened(
  context: SessionContext,
  call: ToolCall,
  result?: Replaceable,
  lookUp?: (ids: readonly string[]) => InContext,
): Promise<string | undefined> {
  const output = result?.output;
  const inContext = output && lookUp?.(earlierCalls(context, MAIN, call, output));
  const text = await afterCall(context, MAIN, call, output, inContext);
  return text && result?.replace(text);
}

/** Whatever goes wrong, the host's call goes on untouched, and `doctor` gets to hear of it. */
export async function failOpen<T>(
  host: string,
  work: () => T | Promise<T>,
): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    fileLedger('')(faultOf(`a hook of ${host}`, error));
    return undefined;
  }
}

export const hookSpecific = (hookEventName: string, fields: object) => ({
  hookSpecificOutput: { hookEventName, ...fields },
});
