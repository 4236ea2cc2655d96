import { replay as replayThreads, savingOf, type Trace } from '@tf/engine';
import { type Config, loadConfig } from '@tf/engine/config';
import { digest } from '@tf/engine/stash';
import { conversationsOf } from '@tf/engine/usage';
import { entry } from '@tf/meter/usage';
import type { RequestEvent, Thread } from '@tf/transcripts';
import { type Cut, listed, sideBySide, summaryOf } from './cut-text.ts';
import { keyOf, SESSION, sessionNamed } from './one-session.ts';
import { type Context, hexId, latestOf, query } from './query.ts';

type Sent = Map<RequestEvent, { tokens: number; isPruned: boolean }>;

/** A figure for each request of the conversation, in order. */
function curveOf(thread: Thread, sent: Sent) {
  const steps = thread.events.flatMap((event) =>
    event.type === 'request' ? [sent.get(event)] : [],
  );
  return {
    key: keyOf(thread),
    tokens: steps.map((step) => (step ? Math.round(step.tokens) : null)),
    prunes: steps.flatMap((step, index) => (step?.isPruned ? index + 1 : [])),
  };
}

async function run(
  { log, bills }: Awaited<ReturnType<typeof sessionNamed>>,
  config: Config,
  { product }: Context,
) {
  const sent = new Map<Thread, Sent>();
  const cuts = new Map<string, Cut & { original: string }>();
  const trace: Trace = {
    sent(thread, request, tokens, isPruned) {
      entry(sent, thread, () => new Map()).set(request, { tokens, isPruned });
    },
    shortened(_, call, original, shown) {
      const id = digest(original);
      cuts.set(id, { id, call, summary: summaryOf(shown), shown, original });
    },
  };
  async function* threads() {
    for await (const { thread } of conversationsOf(log, bills)) yield thread;
  }
  const report = await replayThreads(threads(), await product.hosts(), config, { trace });
  const page = {
    baseline: report.baseline,
    tforge: report.tforge,
    share: savingOf(report),
    curves: [...sent].map(([thread, steps]) => curveOf(thread, steps)),
    cuts: [...cuts.values()].map(listed),
  };
  return { page, cuts };
}

const latest = latestOf<Awaited<ReturnType<typeof run>>>();

async function replayed(id: string, context: Context) {
  const found = await sessionNamed(id, context);
  const config = { ...loadConfig(context.root), enabled: true };
  return latest(found.stamp + JSON.stringify(config), () => run(found, config, context));
}

export const replay = query(SESSION, async ({ id }, context) => (await replayed(id, context)).page);

export const replayedCut = query({ ...SESSION, cut: hexId }, async ({ id, cut }, context) => {
  const found = (await replayed(id, context)).cuts.get(cut);
  if (!found) throw new Error('The replay of this session made no such cut.');
  return sideBySide(found.original, found.shown);
});
