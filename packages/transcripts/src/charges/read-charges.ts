import { closeSync, openSync } from 'node:fs';
import { claudeCharges } from '../claude-code/charges.ts';
import { codexCharges } from '../codex/charges.ts';
import type { Agent } from '../events.ts';
import { geminiCharges } from '../gemini/charges.ts';
import { MAX_LINE_BYTES } from '../lines.ts';
import { isDatabase, readDatabaseCharges } from '../opencode/database.ts';
import type { ChargeReader, ChargeSink } from './charge.ts';
import { hashOf } from './hash.ts';
import { bytesAt, LineScanner } from './scan-lines.ts';

/** How far a file has been read. It is plain data, and holds no text of the conversation. */
export interface Bookmark {
  agent: Agent;
  offset: number;
  /** A hash of the first and last bytes read, which tells a grown file from a rewritten one. */
  edges: number;
  /** Lines of interest that were torn, or over 64 MiB. */
  skippedLines: number;
  state: unknown;
}

/** The agents whose logs are lines of text. */
type LineAgent = Exclude<Agent, 'opencode'>;

type OpenReader = (file: string, sink: ChargeSink, state: never) => ChargeReader;

const READERS: Record<LineAgent, OpenReader> = {
  claude: claudeCharges,
  codex: codexCharges,
  gemini: geminiCharges,
};

const OPENINGS: [Agent, RegExp][] = [
  ['claude', /^[^\n]{0,400}"(parentUuid|leafUuid)"/],
  ['codex', /"type": ?"(session_meta|turn_context|token_usage_record|event_msg|response_item)"/],
  ['gemini', /"projectHash":|"type": ?"gemini"/],
];

const EDGE_BYTES = 512;
const OPENING_BYTES = 2048;
const BOM = '\xEF\xBB\xBF';

const textAt = (fd: number, from: number, length: number): string =>
  bytesAt(fd, from, length).toString('latin1');

export function edgesOf(fd: number, offset: number): number {
  const length = Math.min(EDGE_BYTES, offset);
  return hashOf(textAt(fd, 0, length) + textAt(fd, offset - length, length));
}

function startOf(fd: number, file: string): Bookmark {
  const opening = textAt(fd, 0, OPENING_BYTES);
  const byName = /[\\/]rollout-[^\\/]*$/.test(file) ? 'codex' : 'claude';
  const agent = OPENINGS.find(([, pattern]) => pattern.test(opening))?.[0] ?? byName;
  const offset = opening.startsWith(BOM) ? BOM.length : 0;
  return { agent, offset, edges: 0, skippedLines: 0, state: undefined };
}

/** The agent that wrote a log, going by how it opens. */
export function agentOf(file: string): Agent {
  if (isDatabase(file)) return 'opencode';
  const fd = openSync(file, 'r');
  try {
    return startOf(fd, file).agent;
  } finally {
    closeSync(fd);
  }
}

/** Older Gemini clients keep a session as one JSON document, and rewrite it as it grows. */
export const isDocument = (file: string): boolean => file.endsWith('.json');

export interface Reading {
  /** The size to read up to. */
  size: number;
  /** Where an earlier reading stopped. */
  from?: Bookmark;
  /** Called once, before any charge. It is told whether the file is read on from `from`. */
  sinkFor(isResumed: boolean): ChargeSink;
}

/** Reads what a host's log says was billed, parsing only the lines that can say so. */
export function readCharges(file: string, { size, from, sinkFor }: Reading): Bookmark {
  if (isDatabase(file)) {
    const skippedLines = readDatabaseCharges(file, sinkFor(false));
    return { agent: 'opencode', offset: size, edges: 0, skippedLines, state: undefined };
  }
  const fd = openSync(file, 'r');
  try {
    // A file that was too short to recognise is looked at afresh.
    const isResumed =
      from !== undefined &&
      !isDocument(file) &&
      from.offset >= OPENING_BYTES &&
      from.offset <= size &&
      from.edges === edgesOf(fd, from.offset);
    const start = isResumed ? from : startOf(fd, file);
    const reader = READERS[start.agent as LineAgent](
      file,
      sinkFor(isResumed),
      start.state as never,
    );
    const scanner = new LineScanner(fd, size, reader);
    if (isDocument(file)) {
      if (size > MAX_LINE_BYTES * 4) throw new RangeError('it is over 256 MiB');
      reader.read(bytesAt(fd, start.offset, size - start.offset), 0);
    }
    const offset = isDocument(file) ? size : scanner.scan(start.offset);
    return {
      agent: start.agent,
      offset,
      edges: edgesOf(fd, offset),
      skippedLines: start.skippedLines + scanner.skipped,
      state: reader.state,
    };
  } finally {
    closeSync(fd);
  }
}
