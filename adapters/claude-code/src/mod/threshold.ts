import type { Host } from './host.ts';

// A mod cannot ask for a compaction in mid-turn. It can lower the host's threshold, which is
// shared by every conversation of the process, and put it back when the compaction comes.

const LOWEST_WINDOW = '100000';
const LOWEST_PERCENT = '0.01';

/** The conversations for which the threshold is lowered. */
const waiting = new Set<string | undefined>();
/** Those that have sent a request since it was last put back. Undefined until it is first lowered. */
let settled: Set<string | undefined> | undefined;
let usersOwn: [window: string | undefined, percent: string | undefined] = [undefined, undefined];
let changing: Promise<unknown> = Promise.resolve();

async function write($: Host, [window, percent]: typeof usersOwn): Promise<void> {
  await $.env.set('CLAUDE_CODE_AUTO_COMPACT_WINDOW', window);
  await $.env.set('CLAUDE_AUTOCOMPACT_PCT_OVERRIDE', percent);
}

async function lowerNow($: Host): Promise<void> {
  usersOwn = [
    await $.env.get('CLAUDE_CODE_AUTO_COMPACT_WINDOW'),
    await $.env.get('CLAUDE_AUTOCOMPACT_PCT_OVERRIDE'),
  ];
  await write($, [LOWEST_WINDOW, LOWEST_PERCENT]);
}

function inOrder(change: () => Promise<void>): Promise<unknown> {
  changing = changing.then(change, change);
  return changing;
}

export async function lowerFor($: Host, agentId: string | undefined): Promise<void> {
  const isFirst = waiting.size === 0;
  waiting.add(agentId);
  settled = new Set();
  await (isFirst ? inOrder(() => lowerNow($)) : changing);
}

/** Returns whether the threshold was lowered for this conversation. */
export async function restoreFor($: Host, agentId: string | undefined): Promise<boolean> {
  if (!waiting.delete(agentId)) return false;
  if (waiting.size === 0) await inOrder(() => write($, usersOwn));
  return true;
}

/** A conversation is sending a request, so it is past its check of the threshold. */
export function settle(agentId: string | undefined): void {
  if (waiting.size === 0) settled?.add(agentId);
}

/** Whether a compaction may come from the lowered threshold. Such a one must never be a summary. */
export function mayBeOurs(agentId: string | undefined): boolean {
  return settled !== undefined && !settled.has(agentId);
}

/** Whether a compaction has been asked for, and is still to come. */
export const isLoweredFor = (agentId: string | undefined): boolean => waiting.has(agentId);
