import { existsSync } from 'node:fs';
import {
  beforeCall,
  control,
  isActive,
  isControl,
  MAIN,
  MAY_BE_REFUSED,
  noticeFor,
  rulesFor,
  stashIdIn,
} from '@tf/engine';
import { usageNotices } from '@tf/engine/usage';
import { claudeCode } from '@tf/transcripts';
import { autoStartDashboard } from '../dashboard.ts';
import { loadIn, prefixChange } from '../prefix-change.ts';
import type { Opening, Protocol, Setup } from '../protocol.ts';
import { HOST, liveFeatures, openSession } from '../session.ts';
import { sessionConfig } from '../session-config.ts';
import { cleanUp } from '../upkeep.ts';
import { AgentLoop } from './agent-loop.ts';
import { leanAttachment } from './attachments.ts';
import { keepCalledFor, leanFor } from './deferral.ts';
import { inherit } from './inherit.ts';
import { memoryHandlers } from './memory.ts';
import { inSlices } from './pending.ts';
import { onResult } from './results.ts';

/** After this many, the host's auto-compaction is taken to be off, and is not asked again. */
const MAX_IGNORED = 2;

export type Handlers = Omit<Protocol, 'open'>;

/** Translates the mod's events for one session into the engine's. A session may be opened again. */
export function openHandlers(opening: Opening, isNew: boolean) {
  const { sessionId, transcriptPath, cwd, version, resumed } = opening;
  const { config, problem } = sessionConfig(cwd);
  const context = openSession(sessionId, transcriptPath, cwd, config);
  const stashFolder = context.stash.folder;
  const lean = leanFor(config, cwd);
  let hasBegun = resumed !== undefined;
  const loops = new Map<string, AgentLoop>();
  let ignored = 0;
  // A session that keeps no transcript must leave no text on disk, so nothing is cut in it.
  const isSaved = () => existsSync(transcriptPath);

  function loopOf(agent = MAIN): AgentLoop {
    const loop = loops.get(agent) ?? new AgentLoop(context, agent);
    loops.set(agent, loop);
    return loop;
  }

  const handlers: Handlers = {
    ...memoryHandlers(context, sessionId, transcriptPath),

    notice() {
      autoStartDashboard(context);
      return noticeFor(context, liveFeatures('mod', context));
    },

    usageNotices: () => usageNotices(context, transcriptPath, stashFolder),

    control: ({ name, argument }) =>
      isControl(name) ? control(context, name, argument) : undefined,

    attachment: (attachment) => leanAttachment(lean, attachment, config.keepSkills),

    stillDeferred: ({ prompt }) => (hasBegun ? undefined : keepCalledFor(context, lean, prompt)),

    isCacheShort: () => loopOf().chooseCache() && isActive(context),

    renew: ({ messages }) => void inherit(context, messages),

    locate({ path }) {
      const id = stashIdIn(path) ?? '';
      return !existsSync(path) && context.stash.has(id) ? context.stash.pathOf(id) : undefined;
    },

    saw: ({ agentId, path, at }) => void loopOf(agentId).readMarks.saw(path, at),

    beforeCall({ agentId = MAIN, call }) {
      const toolCall = claudeCode.toToolCall(call.id, call.tool, call.input);
      const verdict = beforeCall(context, agentId, toolCall);
      if (verdict.type === 'refuse') return { refusal: verdict.reason };
      const path = 'path' in toolCall.action ? toolCall.action.path : '';
      return loopOf(agentId).readMarks.shouldRenew(path) ? { reread: path } : {};
    },

    result: (result) =>
      inSlices(result.call.id, () => {
        const load = loadIn(context, lean, result.call);
        if (load) context.ledger(load);
        return onResult(context, loopOf(result.agentId), {
          ...result,
          canRead: result.canRead && isSaved(),
        });
      }),

    answered({ agentId, at, model, usage }) {
      hasBegun = true;
      loopOf(agentId).confirm();
      loopOf(agentId).pruner.observe(model, claudeCode.toUsage(usage), at);
      return undefined;
    },

    boundary({ agentId, isBetweenTurns, model }) {
      const loop = loopOf(agentId);
      if (loop.mustUndo) return 'compact';
      const isDue = loop.pruner.isDue({ at: Date.now(), isBetweenTurns, model });
      return isDue && isSaved() && ignored < MAX_IGNORED ? 'look' : undefined;
    },

    prepare: ({ agentId, messages, isBetweenTurns, model }) =>
      loopOf(agentId).prepare(messages, { at: Date.now(), isBetweenTurns, model }),

    apply({ agentId, rows }) {
      ignored = 0;
      return loopOf(agentId).apply(rows);
    },

    ignored() {
      ignored++;
      context.ledger({ type: 'fault', during: 'asking to compact', cause: 'ignored by the host' });
      return undefined;
    },

    offer: ({ agentId, rows, messages }) =>
      isSaved() && loopOf(agentId).prepare(messages) ? loopOf(agentId).apply(rows) : undefined,

    ended: ({ agentId, error }) => loopOf(agentId).fail(error),
  };

  if (resumed) loopOf().pruner.resume(resumed.contextTokens, resumed.isCold, resumed.model);
  const prefix = prefixChange(context, lean);
  if (config.enabled && isNew) {
    context.ledger({ type: 'start', host: HOST, mode: 'mod', version, prefix });
    cleanUp(context);
  }
  const compacts = isActive(context) && config.compaction.enabled;
  const setup: Setup = {
    transcriptPath,
    stashFolder,
    lean,
    rules: rulesFor(context),
    compacts,
    choosesCache: config.enabled && config.shortCache,
    refusable: MAY_BE_REFUSED.source,
    problem,
  };
  return { sessionId, handlers, setup, ledger: context.ledger };
}
