import { type Span, span } from '@tf/meter';
import type { RequestEvent, ToolCall, ToolResult } from '@tf/transcripts';
import type { AnsweredCall, Exchange, Prune } from '../prune/exchange.ts';
import { stashTextOf } from '../prune/removal.ts';
import { neededPassages, type Passage } from './reuse.ts';
import type { Sizes } from './sizes.ts';

/** Text that left the context and can be fetched back. */
export interface Stashed extends Passage {
  tokens: number;
}

type Piece = Span & Passage;

interface TrackedCall extends AnsweredCall {
  input: Piece;
  output: Piece;
  exchange: TrackedExchange;
}

interface TrackedExchange extends Exchange {
  calls: TrackedCall[];
  thinking: Piece;
}

/** A conversation as tforge would have sent it, beside the sizes that were recorded. */
export class SimulatedContext {
  readonly pieces: Piece[] = [];
  readonly exchanges: TrackedExchange[] = [];
  readonly #calls = new Map<string, TrackedCall>();
  #stashed: Stashed[] = [];
  /** The pieces before this one are those of the first request. */
  #bodyFrom = 0;
  openingTokens = 0;

  add(text: string, recorded: number, sent = recorded): Piece {
    const piece = { ...span(recorded, sent), text };
    this.pieces.push(piece);
    return piece;
  }

  open(recorded: number, sent: number): void {
    this.add('', recorded, sent);
    this.#bodyFrom = this.pieces.length;
    this.openingTokens = sent;
  }

  /** A prompt, or lasting text of the host's. Its tokens are among the last reply's `rest`. */
  addText(text: string, completedTasks: string[] = []): void {
    this.add(text, 0);
    const last = this.exchanges.at(-1);
    if (!last) return;
    last.otherChars += text.length;
    last.isAnchored = true;
    last.completedTasks = [...(last.completedTasks ?? []), ...completedTasks];
  }

  addReply(reply: Pick<RequestEvent, 'thinkingChars' | 'text' | 'calls'>, sizes: Sizes): void {
    const exchange: TrackedExchange = {
      thinkingChars: reply.thinkingChars,
      otherChars: reply.text.length,
      calls: [],
      isAnchored: false,
      thinking: this.add('', sizes.thinking),
    };
    for (const call of reply.calls) {
      const { input = 0, result = 0 } = sizes.calls.get(call.id) ?? {};
      const text =
        Object.values(call.input).join('\n') + ('after' in call.action ? call.action.after : '');
      const tracked = {
        call,
        exchange,
        input: this.add(text, input),
        output: this.add('', result),
      };
      exchange.calls.push(tracked);
      this.#calls.set(call.id, tracked);
    }
    this.exchanges.push(exchange);
    this.add(reply.text, Math.max(0, sizes.rest));
  }

  answered(id: string): AnsweredCall | undefined {
    return this.#calls.get(id);
  }

  addResult(id: string, result: ToolResult, shortened?: string): void {
    const tracked = this.#calls.get(id);
    if (!tracked) return;
    tracked.result = { ...result, text: shortened ?? result.text };
    tracked.output.text = tracked.result.text;
    if (shortened === undefined) return;
    this.#stashed.push({ text: result.text, tokens: tracked.output.sent });
    tracked.output.sent *= shortened.length / result.text.length;
  }

  /** A call that the recorded agent never made, with its result. */
  addExtraCall(call: ToolCall, callTokens: number, { text, tokens }: Stashed): void {
    const sizes = { thinking: 0, calls: new Map(), rest: 0 };
    this.addReply({ thinkingChars: 0, text: '', calls: [call] }, sizes);
    this.addResult(call.id, { text, isError: false, isOpaque: false });
    const tracked = this.#calls.get(call.id);
    if (!tracked) return;
    tracked.input.sent = callTokens;
    tracked.output.sent = tokens;
  }

  /** Older models drop their thinking at each prompt. Returns the tokens that this does not explain. */
  forgetThinking(tokens: number): number {
    let left = tokens;
    for (const exchange of this.exchanges.toReversed()) {
      const { thinking } = exchange;
      const gone = Math.min(left, thinking.recorded);
      if (gone === 0) continue;
      thinking.recorded -= gone;
      thinking.sent = Math.min(thinking.sent, thinking.recorded);
      exchange.thinkingChars = 0;
      left -= gone;
    }
    return left;
  }

  /** Returns the results that were removed. */
  apply({ keepFrom, removals }: Prune, charsPerToken: number): Stashed[] {
    const replace = (piece: Piece, text: string) =>
      Object.assign(piece, { text, sent: text.length / charsPerToken, isChanged: true });
    for (const exchange of this.exchanges.slice(0, keepFrom)) {
      if (exchange.thinkingChars > 0) replace(exchange.thinking, '');
      exchange.thinkingChars = 0;
    }
    const results: Stashed[] = [];
    for (const removal of removals) {
      const tracked = this.#calls.get(removal.call.id);
      if (!tracked) continue;
      const { input, output, exchange } = tracked;
      const stashed = { text: stashTextOf(removal), tokens: output.sent };
      if (removal.scope === 'call') {
        stashed.tokens += input.sent;
        replace(input, '');
        exchange.calls = exchange.calls.filter((one) => one !== tracked);
        exchange.otherChars += removal.note.length;
      } else {
        tracked.result = { ...removal.result, text: removal.note };
        results.push(stashed);
      }
      replace(output, removal.note);
      this.#stashed.push(stashed);
    }
    return results;
  }

  /** Puts a summary in the place of all but the first request and the latest `keptTokens`. */
  summarise(summaryTokens: number, keptTokens: number): void {
    const gone: Stashed[] = [];
    let room = keptTokens;
    for (const piece of this.pieces.slice(this.#bodyFrom).reverse()) {
      room -= piece.sent;
      piece.isChanged = true;
      if (room >= 0) continue;
      if (piece.text) gone.push({ text: piece.text, tokens: piece.sent });
      Object.assign(piece, { text: '', sent: 0 });
    }
    this.#stashed = [...this.#stashed, ...gone.reverse()];
    this.add('', 0, summaryTokens);
  }

  /** The stashed texts without which the model could not have written `pieces`. */
  needed(pieces: readonly string[]): Stashed[] {
    return neededPassages(pieces, this.pieces, this.#stashed);
  }

  /** Takes texts out of the stash, and returns those that were still in it. */
  take(wanted: readonly Stashed[]): Stashed[] {
    const taken = this.#stashed.filter((one) => wanted.includes(one));
    if (taken.length > 0) this.#stashed = this.#stashed.filter((one) => !taken.includes(one));
    return taken;
  }
}
