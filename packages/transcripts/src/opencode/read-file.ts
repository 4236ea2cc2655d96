import type Sqlite from 'better-sqlite3';
import { projectSlug } from '../charges/charge.ts';
import { inputTokens, type Thread, type ThreadEvent } from '../events.ts';
import { CHARS_PER_THOUGHT_TOKEN, type FileContents } from '../rows.ts';
import { chargeOf, dataOf, type MessageRow, openDatabase, type SessionRow } from './database.ts';
import { type MessageInfo, type Part, toAnswered } from './messages.ts';

const SESSIONS = `SELECT id AS session, parent_id AS parent, directory FROM session
  WHERE :id IS NULL OR id = :id ORDER BY time_created`;
const MESSAGES = 'SELECT id, data FROM message WHERE session_id = ? ORDER BY time_created, id';
const PARTS = 'SELECT data FROM part WHERE message_id = ? ORDER BY id';

function eventsOf(session: SessionRow, info: MessageInfo, parts: Part[]): ThreadEvent[] {
  const at = info.time?.created ?? 0;
  const texts = parts.filter(({ type, text }) => type === 'text' && text);
  if (info.role === 'user')
    return texts.map(({ text = '', synthetic }) => ({
      type: synthetic ? 'context' : 'prompt',
      at,
      text,
    }));
  const charge = chargeOf(session, info);
  if (!charge || inputTokens(charge.usage) === 0) return [];
  // What the host has cleared since was there when it was sent.
  const answered = parts.flatMap(
    (part) => toAnswered({ ...part, state: { ...part.state, time: {} } }) ?? [],
  );
  return [
    {
      type: 'request',
      at,
      id: charge.id,
      model: charge.origin.model,
      usage: charge.usage,
      thinkingChars: charge.reasoning * CHARS_PER_THOUGHT_TOKEN,
      text: texts.map(({ text }) => text).join('\n'),
      calls: answered.map(({ call }) => call),
    },
    ...answered.flatMap(({ call, result }) =>
      result ? { type: 'result' as const, at, callId: call.id, ...result } : [],
    ),
    ...(info.summary === true ? [{ type: 'compaction' as const, at }] : []),
  ];
}

function* threadsIn(database: Sqlite.Database, sessions: SessionRow[]): Generator<Thread> {
  try {
    const messagesOf = database.prepare<[string], MessageRow>(MESSAGES);
    const partsOf = database.prepare<[string], MessageRow>(PARTS);
    for (const row of sessions) {
      const events = messagesOf.all(row.session).flatMap((message) => {
        const parts = partsOf.all(message.id).flatMap((part) => dataOf<Part>(part) ?? []);
        return eventsOf(row, dataOf<MessageInfo>(message) ?? {}, parts);
      });
      if (!events.some(({ type }) => type === 'request')) continue;
      const { session, parent, directory: cwd } = row;
      const ids = { sessionId: parent ?? session, agentId: parent ? session : undefined };
      yield {
        agent: 'opencode',
        ...ids,
        project: projectSlug(cwd),
        cwd,
        isHeadless: false,
        events,
      };
    }
  } finally {
    database.close();
  }
}

/** One session is in memory at a time. With `id`, only that one is read. */
export async function readOpenCodeFile(file: string, id?: string): Promise<FileContents> {
  const database = openDatabase(file);
  const sessions = database.prepare<object, SessionRow>(SESSIONS).all({ id: id ?? null });
  return { threads: threadsIn(database, sessions), skippedLines: 0, isKnown: true };
}
