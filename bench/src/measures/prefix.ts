import { inSandbox } from '../harness/sandbox.ts';
import { requestTokens } from '../harness/tokens.ts';
import { call } from '../harness/turns.ts';
import { type Figure, percent } from './measure.ts';

/** The tokens of a session's first request, and of a subagent's. No config means no tforge. */
export function firstRequests(config?: object): Promise<{ main: number; subagent: number }> {
  return inSandbox(async (sandbox) => {
    if (config) await sandbox.install(config);
    const task = { description: 'look', prompt: 'SUBAGENT:explore', subagent_type: 'Explore' };
    const model = await sandbox.serve({
      main: [[call('Agent', { ...task, run_in_background: false })]],
    });
    await sandbox.prompt('go');
    const [main = 0, subagent = 0] = ['main', 'explore'].flatMap((lane) =>
      model.sent(lane).slice(0, 1).map(requestTokens),
    );
    return { main, subagent };
  });
}

export async function prefix(): Promise<Figure[]> {
  const plain = await firstRequests();
  const figures = [
    { what: 'first request, plain', value: `${plain.main} tokens; subagent ${plain.subagent}` },
  ];
  for (const lean of ['off', 'on', 'balanced', 'max', 'ultra']) {
    const { main, subagent } = await firstRequests({ lean });
    const value = `${main} tokens (${percent(main / plain.main)}); subagent ${subagent}`;
    figures.push({ what: `first request, lean ${lean}`, value });
  }
  return figures;
}
