import { argvOf, CLI_COMMANDS, CLI_TIMEOUT_MS, isAttended, printedBy } from '../typed-commands.ts';
import { ask } from './child.ts';
import { EVERY, type Host, type On } from './host.ts';
import { show } from './screen.ts';
import { isSupported, setup } from './session.ts';
import { isLoweredFor } from './threshold.ts';

/** The brief that goes with the request of the `/tforge:resume` that is running. */
let resumed: string | undefined;

const forUser = (text: string) => ({ text, isTextDisplayOnly: true });

/** A background session's prompts look typed, and only its kind tells it apart. */
async function sessionEnv($: Host) {
  const kind = await $.env.get('CLAUDE_CODE_SESSION_KIND');
  return { ...(await $.process.hookEnv()), CLAUDE_CODE_SESSION_KIND: kind };
}

function registerCommands(on: On): void {
  on(
    'command.run',
    { command: CLI_COMMANDS.map((name) => `tforge:${name}`) },
    async ($, e, next) => {
      if (!(await isSupported($))) return next(e);
      const argv = argvOf(e.command.replace('tforge:', ''), e.args);
      const run = await $.process.run(['node', `${$.plugin.root}/runtime/cli.cjs`, ...argv], {
        env: await $.process.hookEnv(),
        timeoutMs: CLI_TIMEOUT_MS,
      });
      return forUser(printedBy(run));
    },
  );

  on('command.run', { command: 'tforge:resume' }, async ($, e, next) => {
    if (!(await isSupported($))) return next(e);
    const reply = (await setup($)) && (await ask($, 'resume', { typed: e.args }));
    if (!reply?.brief) return forUser(reply?.problem ?? 'Not running in this session.');
    if (!reply.request) return { ...forUser(reply.brief), context: [reply.brief] };
    resumed = reply.brief;
    return next({ ...e, args: reply.request });
  });
}

/** These come after the session's hooks, which open it, and the prune's, which may spare a hold. */
export function registerMemory(on: On): void {
  registerCommands(on);

  on('classic.SessionStart', EVERY, async ($, e, next) => {
    const result = await next(e);
    if (e.source === 'compact' || !(await setup($))) return result;
    const isScripted = !isAttended(await sessionEnv($));
    const { carried, notice } = (await ask($, 'started', { source: e.source, isScripted })) ?? {};
    if (notice) show($, notice);
    if (!carried) return result;
    return { ...result, additionalContext: [...(result.additionalContext ?? []), carried] };
  });

  on('prompt.context', EVERY, async ($, e, next) => {
    const result = await next(e);
    const text = (await setup($)) && (await ask($, 'opening', {}));
    return text
      ? { ...result, blocks: [...result.blocks, { name: 'tforge memory', text }] }
      : result;
  });

  on('prompt.submit', EVERY, async ($, e, next) => {
    const withContext = (text?: string) =>
      next(text ? { ...e, context: [...(e.context ?? []), text] } : e);
    const brief = resumed;
    resumed = undefined;
    if (!(await setup($))) return next(e);
    if (/^\/tforge:handoff\b/.test(e.text)) await ask($, 'handoff', {});
    if (e.command) return withContext(brief);
    if (e.turnId !== undefined) return next(e);
    const decision = await ask($, 'prompted', {
      text: e.text,
      isAttended: e.origin.kind === 'composer' && isAttended(await sessionEnv($)),
      hasAttachments: e.attachments !== undefined,
      isPruning: isLoweredFor(undefined),
    });
    return decision?.hold ? { drop: decision.hold } : withContext(decision?.context);
  });

  on('turn.complete', EVERY, async ($, e, next) => {
    const result = await next(e);
    const line = !e.agentId && (await setup($)) && (await ask($, 'replied', { reply: e.answer }));
    if (line) show($, line);
    return result;
  });
}
