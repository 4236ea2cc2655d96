import { ask } from './child.ts';
import { EVERY, type On } from './host.ts';
import { setup } from './session.ts';

export function registerPrompt(on: On): void {
  // The host keeps one copy of a context block, through compactions and in every subagent.
  on('prompt.context', async ($, e, next) => {
    const result = await next(e);
    const text = (await setup($))?.rules;
    return text ? { ...result, blocks: [...result.blocks, { name: 'tforge', text }] } : result;
  });

  on('prompt.submit', EVERY, async ($, e, next) => {
    const lean = (await setup($))?.lean;
    const deferredTools = lean && (await ask($, 'stillDeferred', { prompt: e.text }));
    if (deferredTools) {
      lean.deferredTools = deferredTools;
      $.ui.invalidate('tool.describe');
    }
    return next(e);
  });

  on('tool.describe', async ($, e, next) => {
    const result = await next(e);
    const isDeferred = (await setup($))?.lean.deferredTools.includes(e.tool);
    return isDeferred ? { ...result, isDeferred } : result;
  });

  on('prompt.section', async ($, e, next) =>
    (await setup($))?.lean.droppedSections.includes(e.name) ? { text: null } : next(e),
  );

  const type = ['skill_listing', 'agent_listing_delta', 'deferred_tools_delta'];
  on('prompt.attachment', { type }, async ($, e, next) => {
    const result = await next(e);
    if (result.text === null || !(await setup($))) return result;
    const text = await ask($, 'attachment', {
      agentId: e.agentId,
      type: e.type,
      text: result.text,
      commands: (await $.command.list()).map(({ name, source }) => ({ name, source })),
      tools: (await $.tool.list()).map(({ name }) => name),
    });
    return text === undefined || text === result.text ? result : { text };
  });
}
