import type { Action } from '@tf/transcripts';
import type { Exchange } from './exchange.ts';

const WRAP_UP_COMMAND = /\b(git (add|commit|diff|log|push|status)|gh pr)\b/;
const RECENT_REQUESTS = 3;

function wrapsUp(action: Action): boolean {
  if (action.kind === 'shell') return WRAP_UP_COMMAND.test(action.command);
  return (action.kind === 'write' || action.kind === 'edit') && action.path.endsWith('.md');
}

/**
 * The share of the usual payback time that the session can be counted on for. An agent that is
 * committing or writing up is twice as likely as any other to stop within a dozen requests.
 */
export function outlook(conversation: readonly Exchange[]): number {
  const calls = conversation.slice(-RECENT_REQUESTS).flatMap((exchange) => exchange.calls);
  return calls.some(({ call }) => wrapsUp(call.action)) ? 1 / 3 : 1;
}
