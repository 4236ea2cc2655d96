import { control, isControl, noticeFor, rulesFor } from '@tf/engine';
import { autoStartDashboard } from '../dashboard.ts';
import { prefixChange } from '../prefix-change.ts';
import { HOST, liveFeatures } from '../session.ts';
import { isAttended } from '../typed-commands.ts';
import { cleanUp } from '../upkeep.ts';
import { type Handler, specific } from './handler.ts';

const withRules: Handler = (context, payload) => {
  const additionalContext = rulesFor(context);
  return additionalContext ? specific(payload, { additionalContext }) : undefined;
};

export const SESSION_HANDLERS: Record<string, Handler> = {
  SessionStart(context, payload) {
    // A resumed conversation holds the rules already.
    const isResumed = payload.source === 'resume' || payload.source === 'fork';
    const reply = isResumed ? undefined : withRules(context, payload);
    if (payload.source === 'compact') return reply;
    context.ledger({ type: 'start', host: HOST, mode: 'classic', prefix: prefixChange(context) });
    cleanUp(context);
    if (isAttended(process.env)) autoStartDashboard(context);
    const lines = noticeFor(context, liveFeatures('classic', context));
    return lines.length > 0 ? { ...reply, systemMessage: `tforge: ${lines.join('\n')}` } : reply;
  },

  SubagentStart: withRules,

  UserPromptExpansion(context, { command_name = '', command_args = '' }) {
    const name = /^tforge:(.+)/.exec(command_name)?.[1] ?? '';
    if (!isControl(name)) return undefined;
    return { decision: 'block', reason: `tforge: ${control(context, name, command_args)}` };
  },
};
