import { defaultConfig, MAIN, memoryContext } from '@tf/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { validate } from '../../../bench/src/harness/validate.ts';
import { digest } from '../../../packages/engine/src/stash.ts';
import { AgentLoop } from '../src/bridge/agent-loop.ts';

const RIDER = '<system-reminder>\nqueued words';

const anyCall = fc.record({
  tool: fc.constantFrom('Read', 'Write', 'Edit', 'Bash', 'TodoWrite'),
  size: fc.constantFrom(5, 9000),
  isError: fc.boolean(),
});
const anyStep = fc.record({
  thinks: fc.boolean(),
  speaks: fc.boolean(),
  calls: fc.array(anyCall, { maxLength: 3 }),
  order: fc.constantFrom('calls first', 'reversed', 'interleaved'),
  hasRider: fc.constantFrom(false, false, false, true),
});

/** The host's rows. Each carries its API blocks, which only a row that is kept by handle keeps. */
function rowsOf(steps) {
  const row = (role, fields, ...blocks) => ({ role, text: '', toolUses: [], ...fields, blocks });
  const said = (role, text) => row(role, { text }, { type: 'text', text });
  return [
    said('user', 'first prompt'),
    ...steps.flatMap(({ thinks, speaks, calls, order, hasRider }, s) => {
      const pairs = calls.map(({ tool, size, isError }, c) => {
        const [id, body] = [`${s}.${c}`, `body ${s}.${c} `.padEnd(size, 'x')];
        const input = {
          file_path: `/f${id}`,
          command: `run ${id}`,
          ...(tool === 'Write' || tool === 'Edit' ? { content: body } : {}),
        };
        const use = { toolUses: [{ tool_use_id: id, tool, input }] };
        const result = { toolResults: [{ tool_use_id: id, text: body, isError }] };
        return [row('assistant', use, ...blocksOf(use)), row('user', result, ...blocksOf(result))];
      });
      const [uses, results] = [pairs.map(([use]) => use), pairs.map(([, result]) => result)];
      const batch =
        order === 'interleaved'
          ? pairs.flat()
          : [...uses, ...(order === 'reversed' ? results.reverse() : results)];
      if (hasRider) batch.at(-1)?.blocks.push({ type: 'text', text: `${RIDER} ${s}.` });
      const rows = [
        ...(thinks
          ? [row('assistant', {}, { type: 'thinking', thinking: `thought ${s}.`, signature: '' })]
          : []),
        ...(speaks || calls.length === 0 ? [said('assistant', `prose ${s}.`)] : []),
        ...(calls.length === 0 ? [said('user', `prompt ${s}.`)] : batch),
      ];
      return rows.map((one) => ({ ...one, reply: s }));
    }),
  ];
}

const blocksOf = ({ text = '', toolUses = [], toolResults = [] }) => [
  ...(text ? [{ type: 'text', text }] : []),
  ...toolUses.map(({ tool_use_id: id, tool: name, input }) => ({
    type: 'tool_use',
    id,
    name,
    input,
  })),
  ...toolResults.map(({ tool_use_id, text: content, isError }) => ({
    type: 'tool_result',
    tool_use_id,
    content,
    is_error: isError,
  })),
];

/** Joins rows as the client does: those of one reply, and the user's that are adjacent. */
function messagesOf(rows) {
  const messages = [];
  for (const { role, blocks, reply } of rows) {
    const same =
      role === 'assistant'
        ? reply !== undefined && messages.find((m) => m.reply === reply && m.role === role)
        : messages.at(-1);
    if (same?.role === role) same.content.push(...blocks);
    else messages.push({ role, reply, content: [...blocks] });
  }
  return messages;
}

const applied = (rows, { layout }) =>
  layout.map((one) => (typeof one === 'number' ? rows[one] : { ...one, blocks: blocksOf(one) }));

test('any prune, and its undoing, is a valid conversation that loses nothing but old thinking', () => {
  let pruned = 0;
  const holds = (steps) => {
    const saved = [];
    const stash = {
      pathOf: (id) => `/s/tf-${id}.txt`,
      save: (text) => saved.push(text) && digest(text),
    };
    const loop = new AgentLoop(memoryContext('/', defaultConfig(), stash), MAIN);
    loop.pruner.resume(200_000, true);
    const rows = rowsOf(steps);
    const before = JSON.stringify(messagesOf(rows));
    if (!loop.prepare(messagesOf(rows), { at: Date.now(), isBetweenTurns: true })) return;
    pruned++;

    const kept = applied(rows, loop.apply(rows));
    const after = JSON.stringify(messagesOf(kept));
    expect(validate(messagesOf(kept))).toBeUndefined();
    expect(after.length).toBeLessThan(before.length);
    for (const [text] of before.matchAll(/(prose|prompt|queued words) \d+\./g))
      expect(after).toContain(text);
    for (const [body] of before.matchAll(/body [\d.]+ x*/g))
      expect(after + saved.join()).toContain(body);
    expect(kept).toEqual(
      expect.arrayContaining(rows.filter(({ reply }) => reply >= steps.length - 8)),
    );

    expect(loop.fail('API Error: 400 no')).toBe(true);
    const restored = messagesOf(applied(kept, loop.apply(kept)));
    expect(validate(restored)).toBeUndefined();
    const bodies = (text) => text.match(/body [\d.]+ x*/g).sort();
    expect(bodies(JSON.stringify(restored))).toEqual(bodies(before));
  };
  fc.assert(fc.property(fc.array(anyStep, { minLength: 10, maxLength: 24 }), holds), {
    seed: 1,
    numRuns: 150,
  });
  expect(pruned).toBeGreaterThan(50);
});
