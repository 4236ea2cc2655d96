import { spawnSync } from 'node:child_process';
import { faultOf, withPreload } from '@tf/engine';
import {
  beforePrompt,
  expectHandoff,
  openingFor,
  type Start,
  startSession,
  watchNotedFiles,
} from '@tf/engine/memory';
import { RESUME_COMMAND, resumeTyped } from '../memory.ts';
import { runtimeFile } from '../runtime-file.ts';
import { argvOf, CLI_COMMANDS, CLI_TIMEOUT_MS, isAttended, printedBy } from '../typed-commands.ts';
import { type Handler, specific } from './handler.ts';
import { SESSION_HANDLERS } from './session-hooks.ts';
import { sessionOf } from './turn-hooks.ts';

interface Reply {
  systemMessage?: string;
  hookSpecificOutput?: { additionalContext?: string };
}

const block = (reason: string) => ({ decision: 'block', reason });
const lines = (...texts: (string | undefined)[]) => texts.filter(Boolean).join('\n') || undefined;

/** Adds what memory has to say to the rules and the notice. A fault in memory loses neither. */
const onStart: Handler = async (context, payload) => {
  const reply: Reply = (await SESSION_HANDLERS[payload.hook_event_name]?.(context, payload)) ?? {};
  const { source, agent_id: agent } = payload;
  const session = { ...sessionOf(context, payload), isScripted: !isAttended(process.env) };
  const start = async (): Promise<Start> =>
    agent || source === 'compact'
      ? { opening: openingFor(session) }
      : startSession(session, source ?? 'startup', RESUME_COMMAND);
  const { opening, carried, notice }: Start = await start().catch((error) => {
    context.ledger(faultOf('memory', error));
    return {};
  });
  const additionalContext = lines(reply.hookSpecificOutput?.additionalContext, opening, carried);
  const systemMessage = lines(reply.systemMessage, notice && `tforge: ${notice}`);
  if (!additionalContext && !systemMessage) return undefined;
  return { ...(additionalContext && specific(payload, { additionalContext })), systemMessage };
};

function runCli(name: string, typed: string, cwd: string): string {
  const options = { cwd, encoding: 'utf8', timeout: CLI_TIMEOUT_MS, windowsHide: true } as const;
  return printedBy(
    spawnSync(process.execPath, [runtimeFile('cli.cjs'), ...argvOf(name, typed)], options),
  );
}

export const MEMORY_HANDLERS: Record<string, Handler> = {
  SessionStart: onStart,

  SubagentStart: onStart,

  async UserPromptSubmit(context, payload) {
    watchNotedFiles(context);
    const decision = await beforePrompt(sessionOf(context, payload), {
      text: payload.prompt ?? '',
      isAttended: (payload.source ?? 'user') === 'user' && isAttended(process.env),
      hasAttachments: payload.attachments !== undefined,
    });
    const { hold, context: additionalContext } = await withPreload(
      context,
      payload.prompt ?? '',
      decision,
    );
    if (hold) return block(`tforge: ${hold}`);
    return additionalContext ? specific(payload, { additionalContext }) : undefined;
  },

  async UserPromptExpansion(context, payload) {
    const { command_name = '', command_args: typed = '' } = payload;
    const name = /^tforge:(.+)/.exec(command_name)?.[1] ?? '';
    if (CLI_COMMANDS.includes(name)) return block(runCli(name, typed, context.cwd));
    if (name === 'handoff') return void expectHandoff(sessionOf(context, payload));
    if (name !== 'resume') return SESSION_HANDLERS.UserPromptExpansion?.(context, payload);
    const { brief, problem } = await resumeTyped(sessionOf(context, payload), typed);
    return brief ? specific(payload, { additionalContext: brief }) : block(`tforge: ${problem}`);
  },
};
