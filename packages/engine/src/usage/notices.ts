import { statSync } from 'node:fs';
import { join } from 'node:path';
import { appendPrivate, folders, readJsonLines, writePrivate } from '@tf/store';
import { readThreads } from '@tf/transcripts';
import { type Bookmark, type Charge, inputTokens, readCharges } from '@tf/transcripts/charges';
import { isActive, type SessionContext } from '../context.ts';
import { faultOf } from '../ledger.ts';
import { digest } from '../stash.ts';
import { firstRequestOf, largestParts, partTitle } from './prefix.ts';

const DAY = 86_400_000;
const WEEK = 7 * DAY;
const PARTS_NAMED = 3;
/** A context must fall well below the budget before passing it is news again. */
const REARM_SHARE = 0.6;

/** What a session's transcript has shown so far, so that each look reads only its new bytes. */
interface Watch {
  bookmark?: Bookmark;
  /** The size of the first request, until it has been judged. */
  first?: number;
  latest?: number;
  /** The context at the last alert. */
  alerted?: number;
}

const thousands = (tokens: number): string =>
  tokens < 1000 ? String(Math.round(tokens)) : `${Math.round(tokens / 1000)}k`;

export const noticesFolder = (): string => join(folders().data, 'notices');
export const noticesFile = (cwd: string): string => join(noticesFolder(), `${digest(cwd)}.jsonl`);

function catchUp(watch: Watch, transcript: string, size: number, now: number): void {
  function charge({ origin, usage, at }: Charge): void {
    if (origin.subagentId) return;
    // A fork opens with its parent's history, and an old session's prefix is not today's.
    if (watch.latest === undefined && !origin.isCopy && now - at < DAY)
      watch.first = inputTokens(usage);
    watch.latest = inputTokens(usage);
  }
  const sinkFor = () => ({ charge, limit() {} });
  watch.bookmark = readCharges(transcript, { size, from: watch.bookmark, sinkFor });
}

async function partsText(transcript: string): Promise<string> {
  for await (const thread of readThreads([transcript])) {
    const parts = largestParts(firstRequestOf(thread)?.parts ?? []).slice(0, PARTS_NAMED);
    return ` Largest parts, roughly: ${parts.map((part) => `${partTitle(part)} ${thousands(part.tokens)}`).join(', ')}.`;
  }
  return '';
}

async function prefixNotice(
  { config, cwd }: SessionContext,
  watch: Watch,
  transcript: string,
  now: number,
) {
  const [tokens = 0, least] = [watch.first, config.meter.prefixNoticeTokens];
  watch.first = undefined;
  if (least === 0 || tokens < least) return [];
  const file = noticesFile(cwd);
  if (readJsonLines<{ at: number }>(file).some(({ at }) => Math.abs(now - at) < WEEK)) return [];
  appendPrivate(file, JSON.stringify({ at: now }));
  const opening = `this session's first request was ${thousands(tokens)} tokens, which every later one carries too.`;
  return [`${opening}${await partsText(transcript)} \`tforge report\` says more.`];
}

/** Once when the context passes the budget, and again only when it has doubled. */
function budgetAlert({ config }: SessionContext, watch: Watch): string[] {
  const [{ latest = 0 }, budget] = [watch, config.meter.contextBudgetTokens];
  if (latest < budget * REARM_SHARE) watch.alerted = undefined;
  if (budget === 0 || latest < Math.max(budget, (watch.alerted ?? 0) * 2)) return [];
  watch.alerted = latest;
  return [
    `the context is ${thousands(latest)} tokens, over your budget of ${thousands(budget)}, and each request pays for all of it. /compact shrinks it, and /clear starts afresh.`,
  ];
}

/** Lines for the user alone, at the end of a turn. `folder` is one that lives with the transcript. */
export async function usageNotices(
  context: SessionContext,
  transcript: string,
  folder: string,
  now = Date.now(),
): Promise<string[]> {
  const { prefixNoticeTokens, contextBudgetTokens } = context.config.meter;
  if (!isActive(context) || prefixNoticeTokens + contextBudgetTokens === 0) return [];
  try {
    const size = statSync(transcript, { throwIfNoEntry: false })?.size;
    if (!size) return [];
    const file = join(folder, 'tf-usage.json');
    const [watch = {}] = readJsonLines<Watch>(file);
    catchUp(watch, transcript, size, now);
    const lines = [
      ...(await prefixNotice(context, watch, transcript, now)),
      ...budgetAlert(context, watch),
    ];
    writePrivate(file, JSON.stringify(watch));
    return lines;
  } catch (error) {
    context.ledger(faultOf('notice', error));
    return [];
  }
}
