import { inputTokens, type RequestEvent, type Thread, type ThreadEvent } from '../events.ts';
import {
  addToReply,
  type Block,
  blocksOf,
  isFleeting,
  textOf,
  toResult,
  toUsage,
} from './blocks.ts';
import { PrefixReader } from './prefix.ts';
import { FLEETING_ATTACHMENTS, type Row } from './rows.ts';

/** Folds the rows of one conversation into events. */
export class ThreadBuilder {
  /** Each content block is a row of its own, and a compaction writes the kept rows again. */
  readonly #requests = new Map<string, RequestEvent>();
  #open = new Set<string>();
  readonly #unanswered = new Set<string>();
  readonly #rowIds = new Set<string>();
  readonly #resultTexts = new Map<string, string>();
  #compaction: Extract<ThreadEvent, { type: 'compaction' }> | undefined;
  #at = 0;

  readonly prefix: PrefixReader;

  /** `isContinued`: the rows before these were read at another time. */
  constructor(
    readonly thread: Thread,
    private readonly isContinued = false,
  ) {
    this.prefix = new PrefixReader(thread);
  }

  /** Returns false for a row that it cannot make sense of. */
  add(row: Row): boolean {
    if (row.uuid && this.#rowIds.has(row.uuid)) return true;
    if (row.uuid) this.#rowIds.add(row.uuid);
    const isRepeat = this.#isRepeat(row);
    // A copy has the time of its original.
    if (!isRepeat) this.#at = Date.parse(row.timestamp ?? '') || this.#at;
    switch (row.type) {
      case 'assistant':
        return this.#addAssistant(row);
      case 'user':
        return this.#addUser(row, isRepeat);
      case 'attachment':
        this.prefix.add(row);
        if (!isRepeat && !FLEETING_ATTACHMENTS.has(row.attachment?.type ?? '')) {
          this.#addText('context', JSON.stringify(row.attachment ?? ''));
        }
        return true;
      case 'system':
        if (row.subtype === 'compact_boundary') {
          this.#compaction = { type: 'compaction', at: this.#at };
          this.thread.events.push(this.#compaction);
          this.#open = new Set();
        }
        return true;
      default:
        return false;
    }
  }

  /** The fork of a pruned session opens with copies whose originals are in another file. */
  #isRepeat({ copyOf }: Row): boolean {
    if (!copyOf) return false;
    const isKnown = this.isContinued || this.#rowIds.has(copyOf);
    this.#rowIds.add(copyOf);
    return isKnown;
  }

  #addAssistant({ message }: Row): boolean {
    if (message?.model === '<synthetic>') return true;
    if (!message?.id || typeof message.model !== 'string') return false;
    if (typeof message.usage?.input_tokens !== 'number') return false;
    const { id, model, content = [] } = message;
    const usage = toUsage(message.usage);
    let request = this.#requests.get(id);
    if (!request) {
      if (inputTokens(usage) === 0) return true;
      request = {
        type: 'request',
        at: this.#at,
        id,
        model,
        usage,
        thinkingChars: 0,
        text: '',
        calls: [],
      };
      this.#requests.set(id, request);
      this.#open.add(id);
      this.#compaction = undefined;
      this.thread.events.push(request);
    }
    if (!this.#open.has(id)) return true;
    // Early rows of a request hold a placeholder for its output.
    request.usage.output = Math.max(request.usage.output, usage.output);
    const known = request.calls.length;
    addToReply(request, content);
    for (const call of request.calls.slice(known)) this.#unanswered.add(call.id);
    return true;
  }

  #addUser(row: Row, isRepeat: boolean): boolean {
    const { message, isMeta, isCompactSummary } = row;
    if (message?.content === undefined) return false;
    const blocks = blocksOf(message.content);
    const results = blocks.filter((block) => block.type === 'tool_result');
    for (const block of results) this.#addResult(block);
    if (isRepeat) return true;
    const text = textOf(blocks);
    const isInserted = row.rowSource === 'hook' && !row.promptSource;
    const isTyped = !isMeta && !isCompactSummary && !isInserted && results.length === 0;
    if (isTyped) this.#addText('prompt', text);
    else if (!isFleeting(text)) this.#addText('context', text);
    return true;
  }

  #addResult(block: Block): void {
    const callId = block.tool_use_id ?? '';
    if (this.#unanswered.delete(callId)) {
      const result = toResult(block);
      this.#resultTexts.set(callId, result.text);
      this.thread.events.push({ type: 'result', at: this.#at, callId, ...result });
      return;
    }
    const text = textOf(block.content);
    if (text !== this.#resultTexts.get(callId)) {
      this.thread.restatedResults ??= new Map();
      this.thread.restatedResults.set(callId, text);
    } else if (this.#compaction) {
      this.#compaction.kept ??= new Set();
      this.#compaction.kept.add(callId);
    }
  }

  #addText(type: 'prompt' | 'context', text: string): void {
    this.thread.events.push({ type, at: this.#at, text });
  }
}
