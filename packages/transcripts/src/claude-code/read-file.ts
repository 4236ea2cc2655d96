import { basename, dirname } from 'node:path';
import { readLines } from '../lines.ts';
import type { FileContents } from '../rows.ts';
import { BOOKKEEPING, type Row } from './rows.ts';
import { ThreadBuilder } from './thread-builder.ts';

/** A file that opens with this many lines of which none is understood is in another format. */
const LINES_TO_RECOGNISE = 50;

function projectOf(file: string): string {
  const folder = dirname(file);
  return basename(basename(folder) === 'subagents' ? dirname(dirname(folder)) : folder);
}

export async function readClaudeCodeFile(file: string): Promise<FileContents> {
  const builders = new Map<string | undefined, ThreadBuilder>();
  const name = basename(file, '.jsonl');
  // Very old clients give a subagent no id: each of its runs opens with a row that has no parent.
  let anonymousRuns = 0;

  function builderFor(row: Row, agentId: string | undefined): ThreadBuilder {
    const builder =
      builders.get(agentId) ??
      new ThreadBuilder({
        agent: 'claude',
        // A fork's copied rows keep its parent's id, so a main thread goes by its file's name.
        sessionId: name.startsWith('agent-') ? (row.sessionId ?? name) : name,
        project: projectOf(file),
        cwd: '',
        agentId,
        isHeadless: false,
        events: [],
      });
    builders.set(agentId, builder);
    builder.thread.cwd ||= row.cwd ?? '';
    builder.thread.isHeadless ||= row.entrypoint?.startsWith('sdk') ?? false;
    return builder;
  }

  function addRow(row: Row): boolean {
    const nested = row.data?.type === 'agent_progress' ? row.data.message : undefined;
    if (nested) return builderFor(row, row.data?.agentId ?? 'nested').add(nested);
    // Such a row names no agent: it is for the conversation that the file opens with.
    if (row.shape) builders.values().next().value?.prefix.add(row);
    if (BOOKKEEPING.has(row.type ?? '')) return true;
    if (row.isSidechain && row.parentUuid === null) anonymousRuns++;
    const agentId = row.isSidechain ? (row.agentId ?? `run-${anonymousRuns}`) : undefined;
    return builderFor(row, agentId).add(row);
  }

  function addLine(line: string | undefined): boolean {
    try {
      return line !== undefined && addRow(JSON.parse(line));
    } catch {
      // A torn line, or a row of a shape that no client writes: the caller counts it.
      return false;
    }
  }

  let understood = 0;
  let skippedLines = 0;
  for await (const lines of readLines(file)) {
    for (const line of lines.map((raw) => raw?.trim())) {
      if (line === '') continue;
      if (addLine(line)) understood++;
      else skippedLines++;
    }
    if (understood === 0 && skippedLines >= LINES_TO_RECOGNISE) break;
  }
  const threads = [...builders.values()]
    .map((builder) => builder.thread)
    .filter(({ events }) => events.some((event) => event.type === 'request'));
  return { threads, skippedLines, isKnown: threads.length > 0 || skippedLines <= understood / 2 };
}
