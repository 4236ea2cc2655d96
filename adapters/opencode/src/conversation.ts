import { join } from 'node:path';
import { type InContext, isActive, MAIN, Pruner } from '@tf/engine';
import type { Session } from '@tf/host';
import { readText, writePrivate } from '@tf/store';
import { opencode } from '@tf/transcripts';
import { type Message, outputOf, toExchanges } from './messages.ts';

/**
 * One session's history on its way to the model. The host builds it afresh for every request from
 * what it has stored, so the notes of earlier prunes are kept here and put in each time.
 */
export class Conversation {
  readonly #pruner: Pruner;
  readonly #file: string;
  readonly #notes: Map<string, string>;
  readonly #observed = new Set<string>();
  #sent: readonly Message[] = [];
  #hasJustPruned = false;
  /** The name of the agent that is at work, whose permissions decide what it can fetch. */
  agent = '';

  constructor(readonly session: Session) {
    this.#pruner = new Pruner(session, MAIN);
    this.#file = join(session.stash.folder, 'tf-notes.json');
    this.#notes = new Map(JSON.parse(readText(this.#file) ?? '[]'));
  }

  /** Edits the messages of a request in place. */
  transform(messages: Message[], canFetch: (agent: string) => boolean): void {
    const last = messages.at(-1)?.info;
    this.agent = last?.agent ?? this.agent;
    this.#sent = messages;
    this.#hasJustPruned = false;
    if (!isActive(this.session) || !canFetch(this.agent)) return;
    this.#putNotes(messages);
    this.#observe(messages);
    const moment = {
      at: Date.now(),
      isBetweenTurns: last?.role === 'user',
      model: last?.model?.modelID,
    };
    const prune = this.#pruner.isDue(moment) && this.#pruner.prepare(toExchanges(messages), moment);
    if (!prune) return;
    const notes = prune.removals.map(({ call, note }) => [call.id, note] as const);
    writePrivate(this.#file, JSON.stringify([...this.#notes, ...notes]));
    for (const [id, note] of notes) this.#notes.set(id, note);
    this.#pruner.commit(prune);
    this.#hasJustPruned = true;
    this.#putNotes(messages);
  }

  /** The API refused the request. If it was the first after a prune, the session is whole again. */
  refused(): void {
    if (!this.#hasJustPruned) return;
    this.#notes.clear();
    writePrivate(this.#file, '[]');
    this.#pruner.reject();
  }

  /** Earlier results, as the last request had them. */
  lookUp(ids: readonly string[]): InContext {
    const parts = this.#sent.flatMap((message) => message.parts);
    const found = parts.flatMap((part) => {
      const { call, result } = (ids.includes(part.callID ?? '') && opencode.toAnswered(part)) || {};
      const output = call && result && outputOf(call, result.text, part.state?.metadata)?.output;
      return output ? [[call.id, output] as const] : [];
    });
    return new Map(found);
  }

  #putNotes(messages: Message[]): void {
    for (const message of this.#notes.size > 0 ? messages : []) {
      message.parts = message.parts.map((part) => {
        const output = this.#notes.get(part.callID ?? '');
        return output ? { ...part, state: { ...part.state, output } } : part;
      });
    }
  }

  #observe(messages: readonly Message[]): void {
    for (const { info, parts } of messages) {
      if (!info.tokens?.output || this.#observed.has(info.id)) continue;
      this.#observed.add(info.id);
      this.#pruner.observe(info.modelID ?? '', opencode.toUsage(info), info.time?.created ?? 0);
      this.#pruner.grow(parts.reduce((sum, { state }) => sum + (state?.output?.length ?? 0), 0));
    }
  }
}
