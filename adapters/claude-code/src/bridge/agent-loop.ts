import { type Moment, type Prune, Pruner, type SessionContext, ShortCache } from '@tf/engine';
import type { ApiMessage, Rewritten, Row } from '../protocol.ts';
import { canFetch } from '../stash-folder.ts';
import { toExchanges } from './conversation.ts';
import { type Planned, prunedLayout, restoredLayout } from './layout.ts';
import { ReadMarks } from './read-marks.ts';

const REFUSED = /^API Error: 4(00|22)\b/;

/** Takes one conversation, the main one or a subagent's, through the host's steps of a prune. */
export class AgentLoop {
  readonly pruner: Pruner;
  readonly readMarks = new ReadMarks();
  readonly #shortCache = new ShortCache();
  #planned: Planned | undefined;
  /** The last prune, until the API has answered a request after it. */
  #unconfirmed: Prune | undefined;
  #toUndo: Prune | undefined;

  constructor(context: SessionContext, agent: string) {
    this.pruner = new Pruner(context, agent);
  }

  get mustUndo(): boolean {
    return this.#toUndo !== undefined;
  }

  /** Plans and stashes, for `moment` or else for a compaction of the host's own. */
  prepare(messages: readonly ApiMessage[], moment?: Moment): boolean {
    this.#planned = undefined;
    const exchanges = toExchanges(messages);
    const tools = exchanges.flatMap(({ calls }) => calls.map(({ call }) => call.tool));
    if (!canFetch(new Set(tools))) return false;
    const prune = moment
      ? this.pruner.prepare(exchanges, moment)
      : this.pruner.prepareForHost(exchanges);
    this.#planned = prune && { prune, exchanges, messages };
    return prune !== undefined;
  }

  apply(rows: readonly Row[]): Rewritten {
    const [planned, toUndo] = [this.#planned, this.#toUndo];
    this.#planned = this.#toUndo = undefined;
    if (toUndo) {
      const line =
        'the API refused the pruned conversation, so it was restored. Pruning is off for this session';
      return { layout: restoredLayout(rows, toUndo), line };
    }
    if (!planned || !this.pruner.isAllowed()) return undefined;
    const layout = prunedLayout(rows, planned);
    if (layout.length === rows.length && layout.every((row) => typeof row === 'number')) {
      return undefined;
    }
    this.readMarks.forgetAll();
    this.#unconfirmed = planned.prune;
    return { layout, line: this.pruner.commit(planned.prune) };
  }

  /** Whether the request that is about to go should ask for the short cache lifetime. */
  chooseCache(): boolean {
    return this.#shortCache.choose(Date.now(), this.#unconfirmed !== undefined).isShort;
  }

  confirm(): void {
    this.#unconfirmed = undefined;
  }

  /** Returns whether the error is the API's refusal of a prune, which the next `apply` undoes. */
  fail(errorText: string): boolean {
    if (!this.#unconfirmed || !REFUSED.test(errorText)) return false;
    this.pruner.reject();
    this.#toUndo = this.#unconfirmed;
    this.confirm();
    return true;
  }
}
