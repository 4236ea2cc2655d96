import { charsPerToken, DEFAULT_MODEL, type Rates, ratesFor } from '@tf/meter';
import {
  caution,
  type Economics,
  outlay,
  type Plan,
  type Policy,
  planPrune,
  readiness,
} from '@tf/prune';
import { inputTokens, type Usage } from '@tf/transcripts';
import { isActive, type SessionContext } from '../context.ts';
import { isPinned } from '../leave-alone.ts';
import { CACHE_LIFETIME } from '../short-cache.ts';
import { agentState } from '../state.ts';
import { Account } from './account.ts';
import type { Exchange, Prune } from './exchange.ts';
import { type MeasuredStep, Measurer } from './measure.ts';
import { noteOf, stashTextOf } from './removal.ts';

/** Claude Code ends a turn whose compactions come fewer than three requests apart. */
const MIN_REQUESTS_APART = 4;

/** When the host itself needs room, a prune that frees less than this share makes way for it. */
const ENOUGH_FOR_HOST = 0.25;

/** Fetching a conversation takes time, so one that is far from a prune is looked at less often. */
const NEARLY_READY = 0.5;
const REQUESTS_BETWEEN_LOOKS = 3;

/** A point just before a request. */
export interface Moment {
  at: number;
  isBetweenTurns: boolean;
  /** The model that the request will go to, where the host says. */
  model?: string;
}

type Survey = Plan & { steps: MeasuredStep[] };

/** Decides when one conversation is pruned, and stashes what goes. */
export class Pruner {
  #model = DEFAULT_MODEL;
  #contextTokens = 0;
  #lastRequestAt = Number.POSITIVE_INFINITY;
  /** Until a request shows otherwise, the cache is taken to be the dearer, longer-lived kind. */
  #cachesForAnHour = true;
  #requestsSincePrune = Number.POSITIVE_INFINITY;
  #requestsToNextLook = 0;
  #measurer: Measurer | undefined;
  readonly #account = new Account();

  constructor(
    private readonly context: SessionContext,
    private readonly agent: string,
  ) {}

  /** The API answered a request. */
  observe(model: string, usage: Usage, at: number): void {
    if (model !== this.#model) this.#measurer = undefined;
    if (usage.cacheWrite1h + usage.cacheWrite5m > 0) this.#cachesForAnHour = usage.cacheWrite1h > 0;
    if (this.#requestsSincePrune === 0) this.context.ledger({ type: 'accepted' });
    this.#model = model;
    this.#contextTokens = inputTokens(usage) + usage.output;
    this.#account.addRequest(usage, this.#rates(at));
    this.#lastRequestAt = at;
    this.#requestsSincePrune++;
    this.#requestsToNextLook--;
  }

  /** Text joined the conversation after the last request. */
  grow(chars: number): void {
    this.#contextTokens += chars / charsPerToken(this.#model);
  }

  /** The conversation was loaded from an earlier run. */
  resume(contextTokens: number, isCold: boolean, model = this.#model): void {
    this.#model = model;
    this.#contextTokens = contextTokens;
    this.#account.addHistory(contextTokens, this.#rates(Date.now()));
    this.#lastRequestAt = isCold ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY;
  }

  /** Whether the conversation is worth fetching for `prepare`. It is cheap enough for every request. */
  isDue(moment: Moment): boolean {
    const least = moment.isBetweenTurns ? 1 : this.context.config.prune.minContextTokens;
    if (!this.isAllowed() || this.#contextTokens < least) return false;
    return this.#requestsToNextLook <= 0 || this.#isCold(moment);
  }

  /** A prune that pays now, with its text stashed. It throws if the stash fails. */
  prepare(conversation: readonly Exchange[], moment: Moment): Prune | undefined {
    const survey = this.#survey(conversation);
    const economics = this.#economics(moment);
    const ready = readiness(survey, economics);
    if (ready >= 1) {
      const prune = this.#stash(survey, economics.isCold ? 'cold' : 'pays');
      return { ...prune, outlay: outlay(survey, economics) };
    }
    this.#requestsToNextLook = ready < NEARLY_READY ? REQUESTS_BETWEEN_LOOKS : 0;
    return undefined;
  }

  /** A prune in place of the summary that the host is about to make, if one frees enough. */
  prepareForHost(conversation: readonly Exchange[]): Prune | undefined {
    if (!this.isAllowed() || this.#contextTokens === 0) return undefined;
    const survey = this.#survey(conversation);
    const isEnough = survey.frees >= this.#contextTokens * ENOUGH_FOR_HOST;
    return isEnough ? this.#stash(survey, 'host') : undefined;
  }

  /** The host applied a prune. Returns the line that the user sees. */
  commit({ reason, removals, tokens, unseen, outlay = 0 }: Prune): string {
    const state = agentState(this.context.state, this.agent);
    state.unseen = [...new Set([...state.unseen, ...unseen])];
    state.refused = [];
    this.context.state.removed += removals.length;
    this.context.saveState();
    this.context.ledger({ type: 'prune', reason, calls: removals.length, tokens });
    if (reason === 'host') this.#account.startOver();
    else this.#account.addPrune(tokens, outlay);
    this.#requestsSincePrune = 0;
    this.#contextTokens = Math.max(1, this.#contextTokens - tokens);
    const why = {
      cold: 'the cache had expired',
      pays: 'cheaper than sending them on',
      host: 'in place of a summary',
    };
    return `pruned about ${Math.round(tokens / 1000)}k tokens from ${removals.length} old calls (${why[reason]})`;
  }

  /** The API refused the first request after a prune, so this session is not pruned again. */
  reject(): void {
    this.#requestsSincePrune = 1;
    this.context.state.wasRejected = true;
    agentState(this.context.state, this.agent).unseen = [];
    this.context.saveState();
    this.context.ledger({ type: 'rejected' });
  }

  isAllowed(): boolean {
    const { config, state } = this.context;
    const isOn = isActive(this.context) && config.prune.enabled && !state.wasRejected;
    return isOn && this.#requestsSincePrune >= MIN_REQUESTS_APART;
  }

  #isCold({ at, model = this.#model }: Moment): boolean {
    const lifetime = CACHE_LIFETIME[this.#cachesForAnHour ? 'long' : 'short'];
    return model !== this.#model || at - this.#lastRequestAt > lifetime;
  }

  #caution(): number {
    return caution(this.context.state.removed, this.context.state.fetched);
  }

  /** Only the ratios of prices matter, so an unknown model borrows the default model's. */
  #rates(at: number, model = this.#model): Rates {
    const rates = ratesFor(model, at, this.#contextTokens) ?? ratesFor(DEFAULT_MODEL, at);
    if (!rates) throw new Error(`${DEFAULT_MODEL} has no price.`);
    return rates;
  }

  #economics(moment: Moment): Economics {
    const rates = this.#rates(moment.at, moment.model);
    const { paybackRequests, patience } = this.context.config.prune;
    return {
      readRate: rates.cacheRead,
      writeRate: this.#cachesForAnHour ? rates.cacheWrite1h : rates.cacheWrite5m,
      isCold: this.#isCold(moment),
      paybackRequests: paybackRequests / this.#caution(),
      patience,
      contextTokens: this.#contextTokens,
      stake: this.#account.stake,
    };
  }

  #survey(conversation: readonly Exchange[]): Survey {
    const policy: Policy = {
      keepRequests: this.context.config.prune.keepRequests * this.#caution(),
      isPinned: (path) => isPinned(this.context, path),
    };
    this.#measurer ??= new Measurer(this.context, charsPerToken(this.#model));
    const steps = this.#measurer.measure(conversation);
    return { steps, ...planPrune(steps, policy, this.#requestsSincePrune) };
  }

  #stash({ steps, callIds, keepFrom, frees }: Survey, reason: Prune['reason']): Prune {
    const { stash } = this.context;
    const ids = new Set(callIds);
    const calls = steps.flatMap((step) => step.calls);
    const going = calls.filter((call) => ids.has(call.id));
    const staying = calls.filter((call) => !ids.has(call.id)).flatMap((call) => call.views);
    const inView = new Set(staying.filter((view) => view.isWhole).map((view) => view.path));
    return {
      reason,
      keepFrom,
      tokens: Math.round(frees),
      removals: going
        .flatMap((call) => call.removal ?? [])
        .map((one) => ({ ...one, note: noteOf(one, stash.pathOf(stash.save(stashTextOf(one)))) })),
      unseen: going
        .flatMap((call) => call.views.map(({ path }) => path))
        .filter((p) => !inView.has(p)),
    };
  }
}
