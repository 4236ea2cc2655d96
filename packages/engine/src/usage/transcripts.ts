import { type Bills, billsWhere, bySession, entry, type UsageLog } from '@tf/meter/usage';
import { emptyStats, readThreads, type Thread } from '@tf/transcripts';

/** Requests whose transcripts are to be read, since the cache holds none of their text. */
export interface Selection {
  bills: Bills;
  sessions: number;
  /** Older sessions that passed the filters, but not the limit on count or size. */
  sessionsLeftOut: number;
}

/** A look at the text should take seconds, however long the history. */
const MAX_TEXT_BYTES = 200 * 1024 * 1024;

/** The latest sessions: `last` of them, or as many as `maxBytes` of transcripts hold. */
export function latestSessions(
  { sizes }: UsageLog,
  bills: Bills,
  { last = Number.POSITIVE_INFINITY, maxBytes = MAX_TEXT_BYTES } = {},
): Selection {
  const files = new Map<string, Set<string>>();
  bills.forEach(
    ({ origin, file }) => void entry(files, origin.sessionId, () => new Set()).add(file),
  );
  const chosen = new Set<string>();
  let bytes = 0;
  for (const { key } of bySession(bills).toReversed()) {
    if (chosen.size >= last || bytes >= maxBytes) break;
    chosen.add(key);
    for (const file of files.get(key) ?? []) bytes += sizes.get(file) ?? 0;
  }
  return {
    bills: billsWhere(bills, ({ origin }) => chosen.has(origin.sessionId)),
    sessions: chosen.size,
    sessionsLeftOut: files.size - chosen.size,
  };
}

export interface Conversation {
  thread: Thread;
  /** Requests outside these times were filtered out. */
  span: { from: number; to: number };
}

export type OnProgress = (done: number, total: number) => void;

/** The conversations behind some requests, as far as their transcripts still exist. */
export async function* conversationsOf(
  { sizes }: UsageLog,
  bills: Bills,
  onProgress?: OnProgress,
): AsyncGenerator<Conversation> {
  const logs = new Map<string, { file: string; firstAt: number }>();
  const span = { from: Number.POSITIVE_INFINITY, to: 0 };
  bills.forEach(({ file, at }) => {
    span.from = Math.min(span.from, at);
    span.to = Math.max(span.to, at);
    if (sizes.has(file) && !file.endsWith('.record'))
      entry(logs, file, () => ({ file, firstAt: at }));
  });
  // A parent may hold partial copies of its subagents' requests, and a fork those of its parent.
  const isSubagent = (file: string) => Number(/[\\/]agent-[^\\/]*$/.test(file));
  const ordered = [...logs.values()].sort(
    (a, b) => isSubagent(b.file) - isSubagent(a.file) || a.firstAt - b.firstAt,
  );
  const stats = emptyStats();
  for await (const thread of readThreads(
    ordered.map(({ file }) => file),
    stats,
  )) {
    onProgress?.(stats.files, ordered.length);
    yield { thread, span };
  }
}
