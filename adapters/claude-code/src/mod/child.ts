import type { Method, Params, Protocol, Reply } from '../protocol.ts';
import type { Host } from './host.ts';

/** The host takes at most 4 MiB in one send. */
const SEND_CHARS = 1_000_000;
/** The host does not time calls on a child, so the mod does. */
const PATIENCE_MS = 5000;

let child: { token: unknown } | undefined;
let isDown = false;
let queue: Promise<unknown> = Promise.resolve();
let lastId = 0;
let waitingFor = 0;
let isWatching = false;
let unread = '';
let told = '';

function giveUp($: Host): void {
  if (isDown) return;
  isDown = true;
  if (child) $.process.close(child).catch(() => {});
  $.ui.log('its engine is not running, so this session goes on without it. Run `tforge doctor`');
}

function watch($: Host): void {
  const id = waitingFor;
  isWatching = id !== 0;
  if (isWatching) $.clock.after(PATIENCE_MS, () => (waitingFor === id ? giveUp($) : watch($)));
}

/** Sends are cut at any length, so no surrogate pair may be left to split. */
const escapeSurrogates = (json: string): string =>
  json.replace(/[\ud800-\udfff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16)}`);

async function readReply($: Host, from: { token: unknown }, id: number): Promise<Reply> {
  for (;;) {
    const end = unread.indexOf('\n');
    if (end === -1) {
      const piece = await $.process.read(from);
      if ('exit' in piece) throw new Error('exited');
      if (piece.stream === 'stdout') unread += piece.text;
      continue;
    }
    const reply: Reply = JSON.parse(unread.slice(0, end));
    unread = unread.slice(end + 1);
    // An earlier id answers a request whose hook was interrupted.
    if (reply.id === id) return reply;
  }
}

async function exchange($: Host, id: number, text: string): Promise<unknown> {
  if (isDown) return undefined;
  waitingFor = id;
  if (!isWatching) watch($);
  try {
    child ??= {
      token: (await $.process.open({ argv: ['node', `${$.plugin.root}/runtime/bridge.cjs`] }))
        .token,
    };
    const line = escapeSurrogates(text);
    for (let at = 0; at < line.length; at += SEND_CHARS) {
      await $.process.send({ ...child, text: line.slice(at, at + SEND_CHARS) });
    }
    return (await readReply($, child, id)).value;
  } catch (error) {
    // The user's Esc cuts a read short, and says nothing about the child.
    if (!child || !/abort|interrupt/i.test(String(error))) giveUp($);
    return undefined;
  } finally {
    waitingFor = 0;
  }
}

/** Tells the engine something, along with the next question: each trip costs milliseconds. */
export function tell<M extends Method>(method: M, params: Params<M>): void {
  if (!isDown) told += `${JSON.stringify({ method, params })}\n`;
}

/** Asks the engine. Undefined also means that it failed, and the host should go on as usual. */
export function ask<M extends Method>($: Host, method: M, params: Params<M>) {
  const id = ++lastId;
  const text = `${told}${JSON.stringify({ id, method, params })}\n`;
  told = '';
  const answer = queue.then(() => exchange($, id, text));
  queue = answer;
  return answer as Promise<Awaited<ReturnType<Protocol[M]>> | undefined>;
}
