import { join } from 'node:path';
import { charsPerToken, editedUsage, type Tally } from '@tf/meter';
import {
  inputTokens,
  type RequestEvent,
  type Thread,
  type ThreadEvent,
  type ToolCall,
  type Usage,
} from '@tf/transcripts';
import { memoryContext, type SessionContext } from '../context.ts';
import { Pruner } from '../prune/pruner.ts';
import { keptIfWhole } from '../prune/removal.ts';
import { afterCall, earlierCalls } from '../results/after-call.ts';
import { afterPart } from '../results/parts.ts';
import type { InContext } from '../results/sightings.ts';
import { ShortCache } from '../short-cache.ts';
import { digest, memoryStash, stashFileName } from '../stash.ts';
import { MAIN } from '../state.ts';
import { Billing } from './billing.ts';
import type { HostProfile } from './host.ts';
import { type Opening, openingOf, sentOf } from './opening.ts';
import { copiedText } from './reuse.ts';
import type { Scenario } from './scenario.ts';
import { SimulatedContext, type Stashed } from './simulated-context.ts';
import type { Sizes } from './sizes.ts';

/** What the model writes to fetch one text or load one tool. */
const EXTRA_CALL_TOKENS = 100;
/** A context that shrinks by more was rewound or cleared in a way that the log does not show. */
const MAX_UNEXPLAINED_DROP = 2000;
/** A summary, and the recent text that the host keeps with it: medians of recorded compactions. */
const SUMMARY_TOKENS = 4600;
const KEPT_WITH_SUMMARY = 6500;

/** Drives the real engine through one recorded conversation, and bills what it would have sent. */
export class Simulation {
  prunes = 0;
  /** The mechanisms that pruned, or shortened a result. */
  readonly used = new Set<string | undefined>();

  readonly #session: SessionContext;
  readonly #toolsUsed = new Set<string>();
  #pruner: Pruner;
  #context = new SimulatedContext();
  readonly #billing: Billing;
  #opening: Opening | undefined;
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
      if (entry.type === 'prune') this.used.add('prune');
    };
    this.#pruner = new Pruner(this.#session, MAIN);
    const { enabled, shortCache } = scenario.config;
    const chooses = enabled && shortCache && host.choosesCache && !thread.agentId;
    this.#billing = new Billing(scenario.priceAs, chooses ? new ShortCache() : undefined);
  }

  get tally(): Tally {
    return this.#billing.tally;
  }

  get extraRequests(): number {
    return this.#billing.extraRequests;
  }

  async run(): Promise<this> {
    for (const event of this.thread.events) {
      if (event.type === 'request') await this.#onRequest(event);
      else if (event.type === 'result') await this.#onResult(event);
      else if (event.type === 'compaction') this.#startOver();
      else this.#context.addText(event.text, this.host.completedTasks?.(event.text));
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

  async #onRequest(recorded: RequestEvent): Promise<void> {
    const sizes = this.sizes.get(recorded);
    if (!sizes) return;
    if (this.#context.forgetThinking(this.#drop) > MAX_UNEXPLAINED_DROP) this.#startOver();
    const isOpening = this.#context.exchanges.length === 0;
    if (isOpening) this.#openWith(recorded);
    const isPruned = !isOpening && this.#offerPrune(recorded);
    if (this.scenario.summariseAt) this.#offerSummary(recorded, this.scenario.summariseAt);

    const request = this.#billing.retimed(recorded, this.#previous?.at ?? recorded.at, isPruned);
    const usage = editedUsage(request.usage, this.#context.pieces);
    for (const piece of this.#context.pieces) piece.isChanged = false;
    this.#billing.add(usage, request);
    this.#observe(usage, request);
    this.scenario.trace?.sent(this.thread, recorded, inputTokens(usage), isPruned);
    await this.#makeExtraRequests(request, inputTokens(usage));

    for (const { tool } of request.calls) this.#toolsUsed.add(tool);
    this.#context.addReply(
      this.host.prunesOnlyResults ? { ...request, thinkingChars: 0 } : request,
      sizes,
    );
    this.#drop = Math.max(0, -sizes.rest);
  }

  /** All that the first request carries is fixed, but for what lean takes and the rules add. */
  #openWith(request: RequestEvent): void {
    const { thread, host, scenario } = this;
    this.#opening ??= openingOf(thread, request, host, this.#session, scenario.habits);
    const recorded = inputTokens(request.usage);
    this.#context.open(recorded, sentOf(this.#opening, recorded));
  }

  #offerSummary(request: RequestEvent, limit: number): void {
    const usage = editedUsage(request.usage, this.#context.pieces);
    const tokens = inputTokens(usage);
    // Where the prefix itself fills the window, a summary would follow every request.
    if (tokens < Math.max(limit, this.#context.openingTokens + limit / 2)) return;
    this.#billing.addExtra(request, usage.cacheRead, tokens - usage.cacheRead, SUMMARY_TOKENS);
    this.#context.summarise(SUMMARY_TOKENS, KEPT_WITH_SUMMARY);
  }

  #offerPrune({ model }: RequestEvent): boolean {
    const isPrompted = this.#previous?.type === 'prompt';
    const moment = {
      at: this.#previous?.at ?? 0,
      isBetweenTurns: isPrompted && !this.thread.isHeadless && !this.thread.agentId,
      model: isPrompted ? (this.scenario.priceAs ?? model) : undefined,
    };
    if (!this.#pruner.isDue(moment) || !this.host.canFetch(this.#toolsUsed)) return false;
    const prune = this.#pruner.prepare(this.#context.exchanges, moment);
    if (!prune) return false;
    this.#pruner.commit(prune);
    this.prunes++;
    for (const result of this.#context.apply(prune, charsPerToken(model))) {
      this.#rereadsOwed += this.scenario.rereadShare ?? 0;
      if (this.#rereadsOwed < 1) continue;
      this.#rereadsOwed--;
      this.#toReread.push(result);
    }
    return true;
  }

  /** Before it could give its recorded reply, the model would have had to load or fetch these. */
  async #makeExtraRequests(request: RequestEvent, sent: number): Promise<void> {
    const loads = [
      ...new Set(request.calls.map(({ tool }) => this.host.currentName(tool))),
    ].flatMap((tool) => {
      const tokens = this.#opening?.toLoad.get(tool);
      return this.#opening?.toLoad.delete(tool) ? [{ text: '', tokens: tokens ?? 0 }] : [];
    });
    // A summary's words are unknown, so it is taken to hold every name, and no line of a file.
    const users = request.calls.filter(
      (c) => !this.scenario.summariseAt || c.action.kind === 'edit',
    );
    const needed = this.#context.needed(users.flatMap(({ action }) => copiedText(action)));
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
      this.#observe(this.#billing.addExtra(request, cacheRead, added, output), request);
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

  #observe(usage: Usage, { model, at }: RequestEvent): void {
    this.#pruner.observe(this.scenario.priceAs ?? model, usage, at);
  }
}
