import { ask } from './child.ts';
import type { On } from './host.ts';
import { registerScreen, show } from './screen.ts';
import { reopen, setup } from './session.ts';

export function registerSession(on: On): void {
  // Where this mod runs, the classic hooks would only cost a process for each tool call.
  on('plugin.register', { name: 'tforge-classic' }, (_$, e, next) =>
    next({ ...e, provides: { ...e.provides, hooks: [] } }),
  );

  on('classic.SessionStart', async ($, e, next) => {
    if (e.source !== 'compact') await reopen($, e);
    return next(e);
  });

  on('session.start', async ($, e, next) => {
    if (e.isInteractive) registerScreen(on);
    const lines = e.isInteractive && (await setup($)) ? await ask($, 'notice', {}) : [];
    for (const line of lines ?? []) show($, line);
    return next(e);
  });

  on('command.run', { command: ['tforge:off', 'tforge:on', 'tforge:pin'] }, async ($, e) => {
    const request = { name: e.command.replace('tforge:', ''), argument: e.args };
    const text = (await setup($)) && (await ask($, 'control', request));
    return { text: text ?? 'Not running in this session.', isTextDisplayOnly: true };
  });
}
