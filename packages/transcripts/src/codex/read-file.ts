import type { Charge } from '../charges/charge.ts';
import type { RequestEvent, ThreadEvent } from '../events.ts';
import { CHARS_PER_THOUGHT_TOKEN, type FileContents, readRows } from '../rows.ts';
import { CodexCharges } from './charges.ts';
import { prefixOf } from './prefix.ts';
import { partsOf, toResult } from './results.ts';
import type { Payload, Row } from './rows.ts';
import { callIn } from './tools.ts';

/** The host sends its own text in the user's role too, always in a tag or under this heading. */
const FROM_THE_HOST = /^(?:<([a-z_]+)[^>\n]*>[\s\S]*<\/\1>\s*$|# AGENTS\.md instructions)/;

/** Folds a rollout into events. A reply's usage comes after it, and may come after its results. */
class Rollout {
  readonly events: ThreadEvent[] = [];
  readonly charges: CodexCharges;
  /** The items that came before the first reply. */
  readonly opening: Payload[] = [];
  meta: Payload | undefined;
  #open: RequestEvent | undefined;
  #last: Charge | undefined;
  #at = 0;

  constructor(file: string) {
    this.charges = new CodexCharges(file, { charge: (one) => this.#bill(one), limit() {} });
  }

  add(row: Row): void {
    this.#at = Date.parse(row.timestamp ?? '') || this.#at;
    this.charges.readRow(row);
    if (row.type === 'session_meta') this.meta ??= row.payload;
    if (row.type === 'compacted') this.events.push({ type: 'compaction', at: this.#at });
    if (row.type === 'response_item' && row.payload) this.#addItem(row.payload);
  }

  #addItem(item: Payload): void {
    const { type = '', role, call_id: callId } = item;
    if (!this.#open && !this.#last && role !== 'assistant' && role) this.opening.push(item);
    if (type === 'reasoning') this.#reply();
    else if (role === 'assistant') this.#say(partsOf(item.content).join(''));
    else if (type === 'message') this.#hear(item);
    else if (callId && type.endsWith('_output'))
      this.events.push({ type: 'result', at: this.#at, callId, ...toResult(item.output) });
    else if (callId) this.#reply().calls.push(callIn(item));
  }

  #say(text: string): void {
    const reply = this.#reply();
    reply.text += reply.text ? `\n${text}` : text;
  }

  #hear({ role, content }: Payload): void {
    const parts = partsOf(content).flatMap((part) => part || []);
    const typed = parts.filter((part) => role === 'user' && !FROM_THE_HOST.test(part));
    for (const text of parts.filter((part) => !typed.includes(part)))
      this.events.push({ type: 'context', at: this.#at, text });
    if (typed.length === 0) return;
    this.#open = undefined;
    this.events.push({ type: 'prompt', at: this.#at, text: typed.join('\n') });
  }

  /** A reply that was cut off is never billed. It keeps the id of the last, so it counts as a repeat. */
  #reply(): RequestEvent {
    if (this.#open) return this.#open;
    const none = { input: 0, cacheRead: 0, cacheWrite5m: 0, cacheWrite1h: 0, output: 0 };
    this.#open = {
      type: 'request',
      at: this.#at,
      id: this.#last?.id ?? '',
      model: this.charges.state.origin.model,
      usage: { ...(this.#last?.usage ?? none), output: 0 },
      thinkingChars: 0,
      text: '',
      calls: [],
    };
    this.events.push(this.#open);
    return this.#open;
  }

  #bill(charge: Charge): void {
    const { id, origin, usage, reasoning } = charge;
    const thinkingChars = reasoning * CHARS_PER_THOUGHT_TOKEN;
    Object.assign(this.#reply(), { id, model: origin.model, usage, thinkingChars });
    this.#open = undefined;
    this.#last = charge;
  }
}

/** With `sample`, only those batches of its lines are read. */
export async function readCodexFile(file: string, sample?: string[][]): Promise<FileContents> {
  const rollout = new Rollout(file);
  const skippedLines = await readRows<Row>(file, (row) => rollout.add(row), sample);
  const { sessionId, project, subagentId } = rollout.charges.state.origin;
  const events = rollout.events.filter((event) => event.type !== 'request' || event.id !== '');
  const thread = {
    agent: 'codex' as const,
    sessionId,
    project,
    cwd: rollout.meta?.cwd ?? '',
    agentId: subagentId,
    isHeadless: rollout.meta?.source === 'exec',
    events,
    prefix: prefixOf(rollout.meta, rollout.opening),
  };
  const hasRequests = events.some((event) => event.type === 'request');
  return { threads: hasRequests ? [thread] : [], skippedLines, isKnown: true };
}
