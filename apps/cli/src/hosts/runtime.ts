import { join } from 'node:path';
import { answerHook as codex } from '@tf/codex';
import { answerHook as cursor } from '@tf/cursor';
import { cleanIfDue } from '@tf/engine/upkeep';
import { answerHook as gemini } from '@tf/gemini';
import { failOpen, PROBE } from '@tf/host';
import { register } from '@tf/openclaw';
import { createHooks } from '@tf/opencode';

// `hosts.cjs`: the engine with every adapter but Claude Code's. Hook programs and plugins load it.

export { filterEngine } from '@tf/codex';

const keepUp = (host: string) => failOpen(host, () => cleanIfDue(() => join(__dirname, 'cli.cjs')));

export function openCodeHooks(input: { directory: string }) {
  void keepUp('opencode');
  return createHooks(input, __dirname);
}

export function registerOpenClaw(api: Parameters<typeof register>[0]): void {
  void keepUp('openclaw');
  register(api, __dirname);
}

const HOOKS: Record<string, (input: unknown, runtime: string) => Promise<unknown>> = {
  codex,
  cursor,
  gemini,
};

/** The reply to one hook. No text leaves the host's call as it is. */
export async function answer(host: string, input: string): Promise<string> {
  if (input === PROBE) return PROBE;
  await keepUp(host);
  // `trim` also takes off the byte order mark that PowerShell puts first.
  const reply = await failOpen(host, () => HOOKS[host]?.(JSON.parse(input.trim()), __dirname));
  return reply ? JSON.stringify(reply) : '';
}
