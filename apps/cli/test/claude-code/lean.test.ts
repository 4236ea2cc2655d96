import { readFileSync } from 'node:fs';
import { CLAUDE_WITHOUT_MODS, call, firstRequests, requestTokens, textOf } from '@tf/bench';
import { BUILT_IN_SKILLS, claudeCodeAdapter } from '@tf/claude-code';
import { expect, test } from 'vitest';
import { installed, lastResult, scratch, whole } from '../support.ts';

const loadedTools = (body) =>
  body.tools.filter((tool) => !tool.defer_loading).map(({ name }) => name);

async function firstRequest(sandbox) {
  const model = await sandbox.serve({});
  await sandbox.run(sandbox.client, ['-p', 'go']);
  return model.sent()[0];
}

test('tforge adds under 450 tokens, and replay credits no more than each level really saves', async () => {
  const plain = await firstRequests();
  const off = await firstRequests({ lean: 'off', terse: 'full' });
  expect(off.main - plain.main).toBeGreaterThan(0);
  expect(off.main - plain.main).toBeLessThan(450);

  for (const [lean, keepSkills = []] of [
    ['on'],
    ['balanced'],
    ['balanced', ['dataviz', 'loop', 'dataviz', 'not-built-in']],
    ['max'],
    ['max', BUILT_IN_SKILLS],
    ['ultra', BUILT_IN_SKILLS],
  ]) {
    const slim = await firstRequests({ lean, keepSkills, terse: 'full' });
    if (lean === 'balanced' && keepSkills.length === 0)
      expect(slim.main / plain.main).toBeLessThan(0.52);
    for (const [lane, thread] of [
      ['main', {}],
      ['subagent', { agentId: 'a' }],
    ]) {
      const credit = claudeCodeAdapter.replayProfile.leanTokens(lean, thread, keepSkills);
      // The scratch folder's random name moves a count by a few tokens.
      expect(Math.abs(off[lane] - slim[lane] - credit)).toBeLessThan(40);
    }
  }
});

test("by default every tool and skill stays reachable, and the user's own are untouched", async () => {
  const [plain, ours] = [scratch(), await installed()];
  for (const sandbox of [plain, ours]) {
    sandbox.write('CLAUDE.md', 'PROJECT RULE');
    sandbox.write(
      '.claude/skills/deploy/SKILL.md',
      '---\nname: deploy\ndescription: Ships the app\n---\nBody',
    );
    sandbox.write(
      '.claude/skills/simplify/SKILL.md',
      '---\nname: simplify\ndescription: My own simplify\n---\nBody',
    );
  }
  const settings = readFileSync(ours.settings, 'utf8');
  const [before, after] = [await firstRequest(plain), await firstRequest(ours)];
  const text = after.messages.map(({ content }) => textOf(content)).join('\n');

  const deferred = loadedTools(before).filter((name) => !loadedTools(after).includes(name));
  expect(deferred).toEqual(['Agent', 'ListAgents', 'ReportFindings', 'ScheduleWakeup', 'Workflow']);
  for (const name of deferred) expect(text).toContain(`\n${name}\n`);
  for (const [, name] of whole(before).matchAll(/\\n- ([a-z-]+): /g))
    expect(text).toContain(`- ${name}`);
  for (const kept of [
    '- deploy: Ships the app',
    'My own simplify',
    'PROJECT RULE',
    '- claude-api\n',
  ]) {
    expect(text).toContain(kept);
  }
  expect(textOf(after.system)).toContain('# Memory');
  expect(readFileSync(ours.settings, 'utf8')).toBe(settings);
});

test('a deferred tool loads and runs, and the project that used it gets it up front next time', async () => {
  const sandbox = await installed();
  const task = { description: 'a', prompt: 'SUBAGENT:a', run_in_background: false };
  const model = await sandbox.serve({
    main: [[call('ToolSearch', { query: 'select:Agent' })], [call('Agent', task)]],
    subagents: { a: ['THE REPORT'] },
  });
  await sandbox.prompt('go');
  expect(lastResult(model.sent().at(-1))).toContain('THE REPORT');

  const next = loadedTools(await firstRequest(sandbox));
  expect(next).toContain('Agent');
  expect(next).not.toContain('Workflow');
});

test('terse changes the rules, and TFORGE=off leaves the request as it was', async () => {
  const sandbox = await installed();
  expect(whole(await firstRequest(sandbox))).toContain('Reply briefly');
  await sandbox.tforge(['terse', 'off']);
  expect(whole(await firstRequest(sandbox))).toMatch(/Working rules(?!.*Reply briefly)/);
  sandbox.env.TFORGE = 'off';
  const body = await firstRequest(sandbox);
  expect(whole(body)).not.toContain('Working rules');
  expect(loadedTools(body)).toContain('Workflow');
});

test('as settings, each level is smaller than the last, and off restores the file', async () => {
  const sandbox = scratch();
  const original = '{\r\n\t"permissions": { "deny": ["Workflow", "Bash(rm:*)"] }\r\n}';
  const sizes = [requestTokens(await firstRequest(sandbox))];
  sandbox.write(sandbox.settings, original);
  for (const level of ['on', 'balanced', 'max', 'ultra']) {
    expect((await sandbox.tforge(['lean', level, '--settings', '--yes'])).exitCode).toBe(0);
    sizes.push(requestTokens(await firstRequest(sandbox)));
    expect(sizes.at(-1)).toBeLessThan(sizes.at(-2) - 200);
  }
  await sandbox.tforge(['lean', 'off']);
  expect(readFileSync(sandbox.settings, 'utf8')).toBe(original);
});

test('on a client without mods, lean offers the settings entries and they work', async () => {
  const sandbox = await installed();
  sandbox.client = CLAUDE_WITHOUT_MODS;
  const before = requestTokens(await firstRequest(sandbox));
  const offered = await sandbox.tforge(['lean', 'balanced']);
  expect(offered.stdout).toContain('+ permissions.deny: "Workflow"');
  expect(offered.stderr).toContain('--yes');
  await sandbox.tforge(['lean', 'balanced', '--yes']);
  expect(requestTokens(await firstRequest(sandbox))).toBeLessThan(before - 1000);
});

test('a first prompt that asks for subagents gets Agent up front, and a later one breaks no cache', async () => {
  const sandbox = await installed();
  const model = await sandbox.serve({});
  const session = sandbox.converse();
  for (const prompt of ['look around with two subagents', 'now use a workflow']) {
    session.say(prompt);
    await session.turn();
  }
  await session.end();
  const [first, second] = model.sent();
  expect(loadedTools(first)).toContain('Agent');
  expect(whole(first)).toContain('\\nWorkflow\\n');
  expect(whole(first)).not.toContain('\\nAgent\\n');
  expect(loadedTools(second)).toEqual(loadedTools(first));
});

test('a session that is resumed while its cache is warm keeps the tools that it began with', async () => {
  const sandbox = await installed();
  const model = await sandbox.serve({});
  await sandbox.prompt('look around with two subagents');
  await sandbox.prompt('go on', ['--continue']);
  const [first, resumed] = model.sent();
  expect(loadedTools(first)).toContain('Agent');
  expect(loadedTools(resumed)).toEqual(loadedTools(first));
});
