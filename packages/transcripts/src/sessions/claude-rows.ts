import { blocksOf, type Content, textOf } from '../claude-code/blocks.ts';
import type { Row } from '../claude-code/rows.ts';
import { ThreadBuilder } from '../claude-code/thread-builder.ts';
import type { Thread } from '../events.ts';

type SessionRow = Row & {
  aiTitle?: string;
  customTitle?: string;
  attachment?: { commandMode?: string; prompt?: Content };
};

const NEWLINE = 10;

function parse(line: Buffer): SessionRow | undefined {
  try {
    const row: SessionRow | null = JSON.parse(line.toString().trim());
    const blocks = blocksOf(row?.message?.content);
    return row && !row.isSidechain && blocks.every(Boolean) ? row : undefined;
  } catch {
    // A torn line, or the cut end of one.
    return undefined;
  }
}

/**
 * The rows in some bytes, up to the last point at which no call awaited its result. The rest is
 * left for a later reading, so that a call and its result always come together.
 */
export function settledRows(bytes: Buffer): { rows: SessionRow[]; length: number } {
  const rows: SessionRow[] = [];
  const awaited = new Set<string | undefined>();
  const settled = { count: 0, length: 0 };
  let requestId: string | undefined;
  for (let start = 0; start < bytes.length; ) {
    const newline = bytes.indexOf(NEWLINE, start);
    const end = newline === -1 ? bytes.length : newline + 1;
    const row = parse(bytes.subarray(start, end));
    if (!row && newline === -1) break;
    start = end;
    if (row) rows.push(row);
    // A later request shows that the results which are missing will never come.
    if (row?.type === 'assistant' && row.message?.id !== requestId) {
      requestId = row.message?.id;
      awaited.clear();
    }
    for (const block of blocksOf(row?.message?.content)) {
      if (block.type === 'tool_use') awaited.add(block.id);
      if (block.type === 'tool_result') awaited.delete(block.tool_use_id);
    }
    if (awaited.size === 0) Object.assign(settled, { count: rows.length, length: end });
  }
  return { rows: rows.slice(0, settled.count), length: settled.length };
}

/** Folds a main conversation's rows into a thread. */
export class SessionBuilder {
  title: string | undefined;
  readonly #builder: ThreadBuilder;

  constructor(
    readonly thread: Thread,
    isContinued: boolean,
  ) {
    this.#builder = new ThreadBuilder(thread, isContinued);
  }

  add(row: SessionRow): void {
    this.thread.cwd ||= row.cwd ?? '';
    if (row.entrypoint) this.thread.isHeadless = row.entrypoint.startsWith('sdk');
    this.title = row.aiTitle ?? this.title ?? row.customTitle;
    if (row.attachment?.commandMode === 'prompt') {
      // What the user typed while a turn was running.
      const message = { content: textOf(row.attachment.prompt) };
      this.#builder.add({ ...row, type: 'user', message });
    } else if (row.type !== 'attachment') this.#builder.add(row);
  }
}
