import { ledgerSince } from '@tf/engine/ledger';
import { gainOf, partTitle, sessionDetail } from '@tf/engine/usage';
import { Calendar, DAY } from '@tf/meter/usage';
import { BAND_NAMES, type Conversation, conversationOf } from './conversation.ts';
import { type Cut, cutsMadeIn, listed } from './cut-text.ts';
import { SESSION, sessionNamed } from './one-session.ts';
import { projectNamer } from './projects.ts';
import { type Context, latestOf, query } from './query.ts';
import { figuresOf, ledgerStamp } from './usage.ts';

const RESULTS_LISTED = 200;

async function study({ log, bills, group }: Awaited<ReturnType<typeof sessionNamed>>) {
  const { totals } = group;
  const ledger = ledgerSince(totals.firstAt - DAY).filter(({ session }) => session === group.key);
  const conversations: Conversation[] = [];
  const cuts: Cut[] = [];
  let cwd = '';
  const detail = await sessionDetail(log, bills, group, (thread, timeline) => {
    const conversation = conversationOf(thread, timeline, ledger);
    if (conversation.requests.length > 0) conversations.push(conversation);
    cuts.push(...cutsMadeIn(thread));
    if (!thread.agentId) cwd = thread.cwd;
  });
  const project = detail.projectPath ?? '';
  const isSub = ({ subagentId }: Conversation) => Number(subagentId !== undefined);
  const page = {
    id: group.key,
    project,
    projectName: projectNamer(log)(project),
    cwd,
    agents: detail.metadata.agents,
    models: detail.modelsUsed,
    firstAt: totals.firstAt,
    lastAt: totals.lastAt,
    ...figuresOf(totals),
    subagentCost: detail.subagentCost,
    peak: detail.curve.reduce((most, { context }) => Math.max(most, context), 0),
    /** Only where tforge ran. */
    saved: ledger.length > 0 ? gainOf(ledger, bills, new Calendar()).totals : undefined,
    partNames: BAND_NAMES,
    conversations: conversations.sort((a, b) => isSub(a) - isSub(b)),
    /** The sizes outlive a deleted transcript. */
    bareCurve: conversations.length > 0 ? [] : detail.curve,
    firstRequest: detail.firstRequest.map((part) => ({
      name: partTitle(part),
      tokens: part.tokens,
    })),
    results: detail.results.slice(0, RESULTS_LISTED),
    cuts: cuts.map(listed),
  };
  return { page, cuts };
}

const latest = latestOf<Awaited<ReturnType<typeof study>>>();

export async function studied(id: string, context: Context) {
  const found = await sessionNamed(id, context);
  return latest(found.stamp + ledgerStamp(), () => study(found));
}

export const session = query(SESSION, async ({ id }, context) => (await studied(id, context)).page);
