import { answerHook as codex } from '@tf/codex';
import { answerHook as cursor } from '@tf/cursor';
import { answerHook as gemini } from '@tf/gemini';
import { failOpen, PROBE } from '@tf/host';
import { register } from '@tf/openclaw';
import { createHooks } from '@tf/opencode';

// `hosts.cjs`: the engine with every adapter but Claude Code's. Hook programs and plugins load it.

export { filterEngine } from '@tf/codex';

export const registerOpenClaw = (api: Parameters<typeof register>[0]) => register(api, __dirname);
export const openCodeHooks = (input: { directory: string }) => createHooks(input, __dirname);

const HOOKS: Record<string, (input: unknown, runtime: string) => Promise<unknown>> = {
  codex,
  cursor,
  gemini,
};

/** The reply to one hook. No text leaves the host's call as it is. */
export async function answer(host: string, input: string): Promise<string> {
  if (input === PROBE) return PROBE;
  // `trim` also takes off the byte order mark that PowerShell puts first.
  const reply = await failOpen(host, () => HOOKS[host]?.(JSON.parse(input.trim()), __dirname));
  return reply ? JSON.stringify(reply) : '';
}
