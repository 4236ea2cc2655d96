import { accessSync, constants } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import {
  afterPart,
  FileStash,
  faultOf,
  fileContext,
  type LedgerEntry,
  type SessionContext,
} from '@tf/engine';
import { shortened, symbolsOf } from '@tf/host';
import { makePrivateFolder, writePrivate } from '@tf/store';
import { codex } from '@tf/transcripts';
import { outputOf } from './output.ts';
import { isOwn, RECEIPT } from './spool.ts';
import type { Ticket } from './ticket.ts';

export interface Part {
  text: string;
  exitCode: number | undefined;
  /** It is all that the command printed. */
  isWhole: boolean;
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** The engine, as it runs inside the sandbox for one command. */
export function filterEngine(ticketFile: string, ticket: Ticket, runtime: string) {
  const { sessionId: id, callId, command, cwd, config, spool, shownChars } = ticket;
  const stashFolder = dirname(ticketFile);
  const live = fileContext({ id, cwd, config, stashFolder, symbolsIn: symbolsOf(runtime) });
  const ledger: LedgerEntry[] = [];

  function openSpool(): string {
    makePrivateFolder(spool);
    if (!isOwn(spool, 'isDirectory')) throw new Error(`${spool} is not this user's own.`);
    return spool;
  }

  // A note names the stash, where the next hook puts the text before any command can ask for it.
  const stash = new FileStash(stashFolder);
  const isSandboxed = !isWritable(stashFolder);
  if (isSandboxed) stash.save = (text) => new FileStash(openSpool()).save(text);
  const context: SessionContext = {
    ...live,
    stash,
    ledger: (entry) => ledger.push(entry),
    saveState() {},
  };

  function lookUp(ids: readonly string[]) {
    const found = codex.standingCalls(ticket.transcript, ids).flatMap(({ call, result }) => {
      const output = outputOf(call, result)?.output;
      return output ? [[call.id, output] as const] : [];
    });
    return new Map(found);
  }

  async function shorten({ text, exitCode, isWhole }: Part): Promise<string | undefined> {
    const output = { text, exitCode, ...(text.length > shownChars && { shownChars }) };
    const call = codex.toToolCall(callId, 'Bash', { command });
    if (isWhole) return shortened(context, call, { output, replace: (shown) => shown }, lookUp);
    return afterPart(context, command, output);
  }

  return {
    shorten: (part: Part) =>
      shorten(part).catch((error) => void ledger.push(faultOf('the filter of codex', error))),

    /** Hands the state and the ledger's lines to the next hook. */
    leaveReceipt(): void {
      const name = `${RECEIPT}${Date.now()}-${basename(ticketFile)}.json`;
      writePrivate(join(openSpool(), name), JSON.stringify({ state: context.state, ledger }));
    },
  };
}
