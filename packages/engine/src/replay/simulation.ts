import { join } from 'node:path';
import {
  addTo,
  asWritten,
  charsPerToken,
  costOf,
  editedUsage,
  emptyTally,
  tallyOf,
  tokensPerO200k,
} from '@tf/meter';
import {
  inputTokens,
  type RequestEvent,
  type Thread,
  type ThreadEvent,
  type ToolCall,
  type Usage,
} from '@tf/transcripts';
import type { Config } from '../config/schema.ts';
import { memoryContext, type SessionContext } from '../context.ts';
import { rulesFor } from '../controls.ts';
import { type Habits, isHabitual } from '../habits.ts';
import { Pruner } from '../prune/pruner.ts';
import { keptIfWhole } from '../prune/removal.ts';
import { afterCall, earlierCalls } from '../results/after-call.ts';
import { afterPart } from '../results/parts.ts';
import type { InContext } from '../results/sightings.ts';
import { digest, memoryStash, stashFileName } from '../stash.ts';
import { MAIN } from '../state.ts';
import type { HostProfile, PartOfRun } from './host.ts';
import { copiedText } from './reuse.ts';
import { SimulatedContext, type Stashed } from './simulated-context.ts';
import type { Sizes } from './sizes.ts';

/** Is told what tforge would have done, step by step, for a view of one session. */
export interface Trace {
  sent(thread: Thread, request: RequestEvent, tokens: number, isPruned: boolean): void;
  shortened(thread: Thread, call: ToolCall, before: string, after: string): void;
}

export interface Scenario {
  config: Config;
  /** What the project's earlier sessions used. */
  habits: Habits;
  /** The host's `partsIn` for this conversation. */
  parts?: ReadonlyMap<string, PartOfRun>;
  /** Prices every request as this model would be. */
  priceAs?: string;
  /** The share of pruned results that is read again, beside those that are seen to be needed. */
  rereadShare?: number;
  trace?: Trace;
}

const MAX_PREFIX_SHARE = 0.45;
/** What the model writes to fetch one text or load one tool. */
const EXTRA_CALL_TOKENS = 100;
/** A context that shrinks by more was rewound or cleared in a way that the log does not show. */
const MAX_UNEXPLAINED_DROP = 2000;

/** Drives the real engine through one recorded conversation, and bills what it would have sent. */
export class Simulation {
  readonly tally = emptyTally();
  extraRequests = 0;
  prunes = 0;
  /** The mechanisms that shortened a result. */
  readonly used = new Set<string | undefined>();

  readonly #session: SessionContext;
  readonly #toolsUsed = new Set<string>();
  #pruner: Pruner;
  #context = new SimulatedContext();
  readonly #toLoad = new Map<string, number>();
  /** The first request, less what was typed or attached. */
  #prefix: number | undefined;
  #toReread: Stashed[] = [];
  #rereadsOwed = 0;
  #previous: ThreadEvent | undefined;
  #drop = 0;

  constructor(
    private readonly thread: Thread,
    private readonly sizes: ReadonlyMap<RequestEvent, Sizes>,
    private readonly host: HostProfile,
    private readonly scenario: Scenario,
  ) {
    const pathOf = (id: string) => join(host.stashFolder(thread), stashFileName(id));
    this.#session = memoryContext(thread.cwd || '/', scenario.config, memoryStash(pathOf));
    this.#session.ledger = (entry) => {
      if (entry.type === 'compact') this.used.add(entry.mechanism);
    };
    this.#pruner = new Pruner(this.#session, MAIN);
  }

  async run(): Promise<this> {
    for (const event of this.thread.events) {
      if (event.type === 'request') await this.#onRequest(event);
      else if (event.type === 'result') await this.#onResult(event);
      else if (event.type === 'compaction') this.#startOver();
      else this.#context.addText(event.text);
      if (event.type !== 'context') this.#previous = event;
    }
    return this;
  }

  #startOver(): void {
    this.#context = new SimulatedContext();
    this.#pruner = new Pruner(this.#session, MAIN);
    this.#toReread = [];
    this.#drop = 0;
  }

  #inContext(ids: readonly string[]): InContext {
    const found = (this.host.isBlindToContext ? [] : ids).flatMap((id) => {
      const { call, result } = this.#context.answered(id) ?? {};
      const output = call && result && this.host.outputOf(call, result)?.output;
      return output ? [[id, output] as const] : [];
    });
    return new Map(found);
  }

  async #onResult(event: ThreadEvent & { type: 'result' }): Promise<void> {
    const call = this.#context.answered(event.callId)?.call;
    if (!call) return;
    const part = this.scenario.parts?.get(call.id);
    const { output, replace } = part ?? this.host.outputOf(call, event) ?? {};
    const inContext = output && this.#inContext(earlierCalls(this.#session, MAIN, call, output));
    const text = part
      ? afterPart(this.#session, part.command, part.output)
      : await afterCall(this.#session, MAIN, call, output, inContext);
    const shortened = text && replace?.(text);
    if (shortened) this.scenario.trace?.shortened(this.thread, call, event.text, shortened);
    this.#context.addResult(
      call.id,
      this.host.prunesOnlyResults ? keptIfWhole(call, event) : event,
      shortened,
    );
    this.#pruner.grow((shortened ?? event.text).length);
  }

  async #onRequest(request: RequestEvent): Promise<void> {
    const sizes = this.sizes.get(request);
    if (!sizes) return;
    if (this.#context.forgetThinking(this.#drop) > MAX_UNEXPLAINED_DROP) this.#startOver();
    const { prunes } = this;
    if (this.#context.exchanges.length === 0) this.#openWith(request);
    else this.#offerPrune(request);

    const usage = editedUsage(request.usage, this.#context.pieces);
    for (const piece of this.#context.pieces) piece.isChanged = false;
    this.#bill(usage, request);
    this.scenario.trace?.sent(this.thread, request, inputTokens(usage), this.prunes > prunes);
    await this.#makeExtraRequests(request, inputTokens(usage));

    for (const { tool } of request.calls) this.#toolsUsed.add(tool);
    this.#context.addReply(
      this.host.prunesOnlyResults ? { ...request, thinkingChars: 0 } : request,
      sizes,
    );
    this.#drop = Math.max(0, -sizes.rest);
  }

  /** All that the first request carries is fixed, but for what lean takes and the rules add. */
  #openWith({ usage, model, at }: RequestEvent): void {
    const { config, habits } = this.scenario;
    const level = config.enabled ? config.lean : 'off';
    const scale = tokensPerO200k(model);
    let lean = this.host.leanTokens(level, this.thread) * scale;
    for (const [tool, tokens] of this.host.deferredTools(level)) {
      if (!isHabitual(habits, tool, at)) this.#toLoad.set(tool, tokens * scale);
      else if (!this.thread.agentId) lean -= tokens * scale;
    }
    const recorded = inputTokens(usage);
    const typed = this.#context.pieces.reduce((chars, { text }) => chars + text.length, 0);
    this.#prefix ??= Math.max(0, recorded - typed / charsPerToken(model));
    const saved = Math.min(lean, Math.min(this.#prefix, recorded) * MAX_PREFIX_SHARE);
    const rules = rulesFor(this.#session);
    const rulesChars = rules ? rules.length + this.host.rulesFrameChars : 0;
    this.#context.add('', recorded, recorded - saved + rulesChars / charsPerToken(model));
  }

  #offerPrune({ model }: RequestEvent): void {
    const isPrompted = this.#previous?.type === 'prompt';
    const moment = {
      at: this.#previous?.at ?? 0,
      isBetweenTurns: isPrompted && !this.thread.isHeadless && !this.thread.agentId,
      model: isPrompted ? (this.scenario.priceAs ?? model) : undefined,
    };
    if (!this.#pruner.isDue(moment) || !this.host.canFetch(this.#toolsUsed)) return;
    const prune = this.#pruner.prepare(this.#context.exchanges, moment);
    if (!prune) return;
    this.#pruner.commit(prune);
    this.prunes++;
    for (const result of this.#context.apply(prune, charsPerToken(model))) {
      this.#rereadsOwed += this.scenario.rereadShare ?? 0;
      if (this.#rereadsOwed < 1) continue;
      this.#rereadsOwed--;
      this.#toReread.push(result);
    }
  }

  /** Before it could give its recorded reply, the model would have had to load or fetch these. */
  async #makeExtraRequests(request: RequestEvent, sent: number): Promise<void> {
    const loads = [
      ...new Set(request.calls.map(({ tool }) => this.host.currentName(tool))),
    ].flatMap((tool) => {
      const tokens = this.#toLoad.get(tool);
      return this.#toLoad.delete(tool) ? [{ text: '', tokens: tokens ?? 0 }] : [];
    });
    const needed = this.#context.needed(request.calls.flatMap(({ action }) => copiedText(action)));
    const batches = [
      loads,
      this.#context.take(needed),
      ...this.#toReread.splice(0).map((one) => this.#context.take([one])),
    ];
    let cacheRead = sent;
    for (const batch of batches.filter(({ length }) => length > 0)) {
      for (const one of batch) await this.#addExtraCall(one, batch === loads);
      const output = batch.length * EXTRA_CALL_TOKENS;
      const added = batch.reduce((sum, { tokens }) => sum + tokens, output);
      const isCached = request.usage.input < inputTokens(request.usage);
      const written = asWritten(isCached ? added : cacheRead + added, request.usage);
      this.#bill({ ...written, cacheRead: isCached ? cacheRead : 0, output }, request);
      if (!request.counted) this.extraRequests++;
      cacheRead += added;
    }
  }

  async #addExtraCall(fetched: Stashed, isLoad: boolean): Promise<void> {
    const path = this.#session.stash.pathOf(digest(fetched.text));
    const call: ToolCall = {
      id: `extra-${this.#context.pieces.length}`,
      tool: isLoad ? 'ToolSearch' : 'Read',
      input: {},
      action: isLoad ? { kind: 'record' } : { kind: 'read', path },
    };
    await afterCall(this.#session, MAIN, call);
    this.#context.addExtraCall(call, EXTRA_CALL_TOKENS, fetched);
  }

  #bill(usage: Usage, { model, at, counted }: RequestEvent): void {
    const pricedAs = this.scenario.priceAs ?? model;
    this.#pruner.observe(pricedAs, usage, at);
    // A request that another file holds is billed there, but for output that it undercounted.
    if (!counted) addTo(this.tally, tallyOf(usage, costOf(usage, pricedAs, at) ?? 0));
    else if (usage.output > counted.output) {
      const output = usage.output - counted.output;
      const rest = { input: 0, cacheRead: 0, cacheWrite5m: 0, cacheWrite1h: 0, output };
      this.tally.cost += costOf(rest, pricedAs, at) ?? 0;
    }
  }
}
