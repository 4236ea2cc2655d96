import { isWhole } from '@tf/guards';
import { digest } from '../stash.ts';
import type { Finished, Shortening } from './finished.ts';

// Asking again for what was shortened is how the agent gets all of it.

const VIEWS_REMEMBERED = 50;

type Asked = Pick<Finished, 'state' | 'call' | 'output' | 'request'>;

const callKey = ({ call: { tool, input, action } }: Asked): string =>
  digest(action.kind === 'shell' ? action.command : tool + JSON.stringify(input));

/** Whether a result is one that was shortened, folded or pruned before. It counts only once. */
export function takeRepeat(asked: Asked): boolean {
  const { state, request, output } = asked;
  if (!request) return state.shortened !== undefined && state.shortened === callKey(asked);
  const views = state.shortenedViews;
  const at = views.length > 0 ? views.indexOf(digest(output.text)) : -1;
  if (at >= 0) views.splice(at, 1);
  return at >= 0 || (isWhole(request) && state.unseen.includes(request.path));
}

export function expectRepeat(asked: Asked, { leansBack }: Shortening): void {
  const { state, request, output } = asked;
  if (!request) {
    state.shortened = callKey(asked);
    return;
  }
  state.shortenedViews = [...state.shortenedViews, digest(output.text)].slice(-VIEWS_REMEMBERED);
  if (!leansBack && isWhole(request)) state.unseen = [...new Set([...state.unseen, request.path])];
}
