import { closeSync, fstatSync, openSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { agentOf, edgesOf } from '../charges/read-charges.ts';
import { bytesAt } from '../charges/scan-lines.ts';
import { readCodexFile } from '../codex/read-file.ts';
import type { Thread } from '../events.ts';
import { readGeminiFile } from '../gemini/read-file.ts';
import { MAX_LINE_BYTES } from '../lines.ts';
import { readOpenCodeFile } from '../opencode/read-file.ts';
import { parseSessionLog } from '../opencode/sessions.ts';
import { SessionBuilder, settledRows } from './claude-rows.ts';

/** How far a log has been read. It is plain data, and holds no text of the conversation. */
export interface Mark {
  offset: number;
  /** A hash of the first and last bytes read, which tells a grown file from a rewritten one. */
  edges: number;
}

export interface SessionPart extends Thread {
  /** The name that the host or the user gave the session, if this part holds one. */
  title?: string;
  /** True if `events` follow those read up to `from`. Otherwise they stand in their place. */
  isContinued: boolean;
  mark: Mark;
}

export interface SessionReading {
  from?: Mark;
  /** Where more than this is unread, only its opening and its end are read. */
  maxBytes?: number;
}

const CHUNK_BYTES = 4 * 1024 * 1024;
const OPENING_SHARE = 1 / 4;

/** Feeds the settled rows between two offsets to a builder, and returns where they end. */
function feed(fd: number, builder: SessionBuilder, from: number, to: number): number {
  let offset = from;
  for (let chunk = CHUNK_BYTES; offset < to; ) {
    const isLast = offset + chunk >= to;
    const { rows, length } = settledRows(bytesAt(fd, offset, Math.min(chunk, to - offset)));
    for (const row of rows) builder.add(row);
    offset += length;
    if (isLast) break;
    if (length === 0 && chunk >= MAX_LINE_BYTES) offset += chunk;
    chunk = length === 0 ? Math.min(chunk * 4, MAX_LINE_BYTES) : CHUNK_BYTES;
  }
  return offset;
}

function readOn(fd: number, file: string, size: number, reading: SessionReading): SessionPart {
  const { from, maxBytes = Number.POSITIVE_INFINITY } = reading;
  const isContinued = !!from && from.offset <= size && from.edges === edgesOf(fd, from.offset);
  const thread: Thread = {
    agent: 'claude',
    sessionId: basename(file, '.jsonl'),
    project: basename(dirname(file)),
    cwd: '',
    isHeadless: false,
    events: [],
  };
  const builder = new SessionBuilder(thread, isContinued);
  let start = isContinued ? from.offset : 0;
  if (size - start > maxBytes) {
    const opening = Math.floor(maxBytes * OPENING_SHARE);
    feed(fd, builder, start, start + opening);
    start = size - (maxBytes - opening);
  }
  const offset = feed(fd, builder, start, size);
  const mark = { offset, edges: edgesOf(fd, offset) };
  return { ...thread, title: builder.title, isContinued, mark };
}

/** The lines at both ends of a log that is too long to read whole. */
function endsOf(
  fd: number,
  size: number,
  { maxBytes = size }: SessionReading,
): string[][] | undefined {
  if (size <= maxBytes) return undefined;
  const linesAt = (from: number, length: number) =>
    bytesAt(fd, from, length).toString().split('\n');
  const opening = Math.floor(maxBytes * OPENING_SHARE);
  return [linesAt(0, opening), linesAt(size - (maxBytes - opening), maxBytes - opening)];
}

/**
 * The main conversation in a log, or undefined if it holds none. Claude Code's logs are read on
 * from a mark. Other hosts' are read from their start, and Gemini's always whole.
 */
export async function readSession(
  file: string,
  reading: SessionReading = {},
): Promise<SessionPart | undefined> {
  const stored = parseSessionLog(file);
  if (stored) {
    const { threads } = await readOpenCodeFile(stored.file, stored.id);
    const thread = [...threads].find(({ agentId }) => !agentId);
    return thread && { ...thread, isContinued: false, mark: { offset: 0, edges: 0 } };
  }
  const fd = openSync(file, 'r');
  try {
    const { size } = fstatSync(fd);
    const agent = agentOf(file);
    if (agent === 'claude') return readOn(fd, file, size, reading);
    const mark = { offset: size, edges: edgesOf(fd, size) };
    const { threads } = await (agent === 'codex'
      ? readCodexFile(file, endsOf(fd, size, reading))
      : readGeminiFile(file));
    const thread = [...threads].find(({ agentId }) => !agentId);
    return thread && { ...thread, isContinued: false, mark };
  } finally {
    closeSync(fd);
  }
}
