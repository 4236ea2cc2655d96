import { ask } from './child.ts';
import { EVERY, type Host, type On } from './host.ts';
import { forgetCopies, registerScreen, show } from './screen.ts';
import { isSupported, reopen, setup } from './session.ts';

/** The client writes a turn's last rows a moment after it ends. */
const TRANSCRIPT_LAG_MS = 500;

async function showUsageNotices($: Host): Promise<void> {
  for (const line of (await ask($, 'usageNotices', {})) ?? []) show($, line);
}

function registerUsageNotices(on: On): void {
  on('turn.complete', EVERY, async ($, e, next) => {
    if (!e.agentId && (await setup($))) $.clock.after(TRANSCRIPT_LAG_MS, () => showUsageNotices($));
    return next(e);
  });
}

export function registerSession(on: On): void {
  // Where this mod runs, the classic hooks would only cost a process for each tool call.
  on('plugin.register', { name: 'tforge-classic' }, async ($, e, next) =>
    next((await isSupported($)) ? { ...e, provides: { ...e.provides, hooks: [] } } : e),
  );

  on('classic.SessionStart', async ($, e, next) => {
    if (e.source === 'compact') return next(e);
    forgetCopies($);
    await reopen($, e);
    return next(e);
  });

  on('session.start', async ($, e, next) => {
    if (!e.isInteractive || !(await setup($))) return next(e);
    registerScreen(on);
    registerUsageNotices(on);
    for (const line of (await ask($, 'notice', {})) ?? []) show($, line);
    return next(e);
  });

  on('command.run', { command: ['tforge:off', 'tforge:on', 'tforge:pin'] }, async ($, e, next) => {
    if (!(await isSupported($))) return next(e);
    const request = { name: e.command.replace('tforge:', ''), argument: e.args };
    const text = (await setup($)) && (await ask($, 'control', request));
    return { text: text ?? 'Not running in this session.', isTextDisplayOnly: true };
  });
}
