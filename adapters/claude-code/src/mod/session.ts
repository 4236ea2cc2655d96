import type { Setup } from '../protocol.ts';
import { runsMod } from '../versions.ts';
import { ask } from './child.ts';
import { apiMessages } from './conversation.ts';
import type { Host, SessionStart } from './host.ts';

/** The most of a failing command's output that the host will read. Past it, the ending is lost. */
const MAX_OUTPUT_CHARS = '150000';

let current: Promise<Setup | undefined> | undefined;
let isResumed = false;
let isStashReadable: Promise<boolean> | undefined;

/** On an older client the mod loads, but stands aside for the classic hooks. */
export async function isSupported($: Host): Promise<boolean> {
  return runsMod((await $.session.version()).version);
}

async function open($: Host, start?: SessionStart): Promise<Setup | undefined> {
  if (!(await isSupported($))) return undefined;
  const sessionId = start?.session_id ?? (await $.session.id());
  const transcriptPath = start?.transcript_path ?? (await $.session.info()).transcriptPath;
  if (!transcriptPath || (await $.env.get('TFORGE'))?.toLowerCase() === 'off') return undefined;
  // The classic hooks stand down when they see this, should the host run them all the same.
  await $.env.set('TFORGE_MOD_SESSION', sessionId);
  const contextTokens = start?.context_tokens;
  const setup = await ask($, 'open', {
    sessionId,
    transcriptPath,
    cwd: await $.session.root(),
    version: (await $.session.version()).version,
    resumed: contextTokens
      ? { contextTokens, isCold: start?.prompt_cache_likely_expired === true, model: start?.model }
      : undefined,
  });
  if (setup?.problem) $.ui.log(`off for this session. ${setup.problem}`);
  if (setup?.compacts && !(await $.env.get('BASH_MAX_OUTPUT_LENGTH'))) {
    await $.env.set('BASH_MAX_OUTPUT_LENGTH', MAX_OUTPUT_CHARS);
  }
  return setup;
}

/** Opens a new session in the engine: at start-up, and after a clear, a resume or a fork. */
export function reopen($: Host, start?: SessionStart): Promise<Setup | undefined> {
  isStashReadable = undefined;
  isResumed = start?.source === 'resume' || start?.source === 'fork';
  current = open($, start);
  return current;
}

/** The session's setup, or undefined where tforge stays out of it. */
export function setup($: Host): Promise<Setup | undefined> {
  return current ?? reopen($);
}

/** The host moves a session's transcript, and its stash, into a worktree's project and back. */
export async function follow($: Host): Promise<void> {
  const known = (await setup($))?.transcriptPath;
  if (known && known !== (await $.session.info()).transcriptPath) await reopen($);
}

export async function isAllowed(
  $: Host,
  tool: string,
  input: Record<string, unknown>,
): Promise<boolean> {
  return (await $.tool.check({ tool, input })).decision === 'allow';
}

async function checkStash($: Host): Promise<boolean> {
  const folder = (await setup($))?.stashFolder;
  if (!folder) return false;
  const file = `${folder}/tf-0000000000.txt`;
  // The check rejects for a tool that the session lacks.
  return isAllowed($, 'Read', { file_path: file })
    .catch(() => isAllowed($, 'Bash', { command: `cat ${JSON.stringify(file)}` }))
    .catch(() => false);
}

/** Whether the user's rules let the agent read the stash with no prompt. */
export function canReadStash($: Host): Promise<boolean> {
  isStashReadable ??= checkStash($);
  return isStashReadable;
}

/** Permission rules may have changed, and a resumed conversation can be read only from now on. */
export async function beginTurn($: Host): Promise<void> {
  isStashReadable = undefined;
  if (!(await setup($))) return;
  await follow($);
  if (isResumed) await ask($, 'renew', { messages: await apiMessages($) });
  isResumed = false;
}
