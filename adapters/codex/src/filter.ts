import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { dirname } from 'node:path';
import { MAX_OUTPUT_BYTES, needsEngine } from '@tf/engine';
import type { filterEngine } from './filter-engine.ts';
import { dueAt, watchPolls } from './polls.ts';
import { endMarkOf, type Ticket } from './ticket.ts';

/** A long run's first lines show after this much silence. Later ones wait for the model to ask. */
const IDLE_MS = 3000;
const MAX_HOLD_MS = 60_000;
/** More than the end mark and its exit code. */
const ENDING_BYTES = 64;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

const write = (bytes: Uint8Array | string) =>
  new Promise((done) => process.stdout.write(bytes, done));

function readTicket(file: string): Ticket | undefined {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    // With no ticket nothing is cut.
    return undefined;
  }
}

/**
 * Reads a command's output and then its exit code from stdin, prints the output shortened, and exits
 * with that code. What it cannot shorten, for any reason, keeps its bytes. Most output is short, so
 * the engine is loaded only when there is work for it.
 */
export function runFilter(
  ticketFile: string,
  runtime: string,
  loadEngine: () => typeof filterEngine,
): void {
  const mark = Buffer.from(endMarkOf(ticketFile));
  const ticket = readTicket(ticketFile);
  let mayCut = true;
  let engine: ReturnType<typeof filterEngine> | undefined;
  let chunks: Buffer[] = [];
  let [heldBytes, parts] = [0, 0];
  let tail = Buffer.alloc(0);
  let printed: Promise<unknown> = Promise.resolve();
  let [endCode, isEnding] = [1, false];

  async function shorten(bytes: Buffer, exitCode: number | undefined, isWhole: boolean) {
    if (!ticket || !mayCut) return undefined;
    try {
      // The stash holds text, so output that is not text could not be fetched back as it was.
      if (!isUtf8(bytes) || !needsEngine(dirname(ticketFile), ticket.command, bytes.length)) return;
      engine ??= loadEngine()(ticketFile, ticket, runtime);
      return await engine.shorten({ text: bytes.toString(), exitCode, isWhole });
    } catch {
      return undefined;
    }
  }

  function print(bytes: Buffer, exitCode?: number): void {
    const isWhole = parts++ === 0 && exitCode !== undefined;
    process.stdin.pause();
    printed = printed.then(async () => {
      const text = await shorten(bytes, exitCode, isWhole);
      await write(text === undefined ? bytes : `${text}\n`);
      process.stdin.resume();
    });
  }

  /** It keeps back what may be the start of the end mark. */
  function flush(): void {
    if (isEnding) return;
    const bytes = Buffer.concat(chunks);
    const at = bytes.indexOf(mark[0] ?? 0, Math.max(0, bytes.length - ENDING_BYTES));
    const end = at < 0 ? bytes.length : at;
    [chunks, heldBytes] = [[bytes.subarray(end)], bytes.length - end];
    hold.refresh();
    if (end > 0) print(bytes.subarray(0, end));
  }

  async function finish(): Promise<void> {
    if (isEnding) return;
    isEnding = true;
    const bytes = Buffer.concat(chunks);
    const at = bytes.lastIndexOf(mark);
    const code = at < 0 ? endCode : Number.parseInt(bytes.toString('latin1', at + mark.length), 10);
    print(at < 0 ? bytes : bytes.subarray(0, at), code);
    await printed;
    try {
      engine?.leaveReceipt();
    } catch {
      // A sandbox with nowhere to write costs only the bookkeeping.
    }
    process.exit(code);
  }

  const idle = setTimeout(() => parts === 0 && flush(), IDLE_MS);
  const hold = setTimeout(flush, MAX_HOLD_MS);
  if (ticket) {
    setTimeout(flush, dueAt(-performance.now(), ticket.yieldMs));
    watchPolls(ticket.transcript, (isOnlyShown) => {
      mayCut &&= isOnlyShown;
      flush();
    });
  }
  process.stdin.on('end', finish).on('data', (chunk: Buffer) => {
    if (isEnding) return;
    chunks.push(chunk);
    heldBytes += chunk.length;
    idle.refresh();
    const recent = Buffer.concat([tail, chunk]);
    tail = recent.subarray(-ENDING_BYTES);
    const at = recent.indexOf(mark);
    // A daemon that the command started may hold the pipe open, so the mark is the end.
    if (at >= 0 && recent.includes('\n', at)) void finish();
    else if (heldBytes > MAX_OUTPUT_BYTES || !ticket) flush();
  });
  // The whole process group gets a signal. The command decides what it means, and its last words show.
  for (const signal of SIGNALS) {
    process.on(signal, () => {
      endCode = 128 + constants.signals[signal];
      flush();
    });
  }
  process.stdout.on('error', () => process.exit(128 + constants.signals.SIGPIPE));
}
