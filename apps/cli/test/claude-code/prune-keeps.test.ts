import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { bash, blocksIn, call, read, say, sourceText, think } from '@tf/bench';
import { expect, test } from 'vitest';
import {
  ALLOW,
  bigReads,
  count,
  EAGER,
  idle,
  installed,
  isPruned,
  ledger,
  mishaps,
  notedPaths,
  PIXEL,
  results,
  whole,
} from '../support.ts';

/** Plays some replies, then enough others for them to grow old and be pruned. */
async function afterPruning(sandbox, early, args = ALLOW, prompt = 'go') {
  const model = await sandbox.serve({ main: [...early, ...bigReads(sandbox, 2), ...idle(14)] });
  await sandbox.prompt(prompt, args);
  const last = model.sent().at(-1);
  expect(mishaps(model)).toEqual([]);
  expect(whole(last)).not.toContain('file0_line9');
  return last;
}

const big = (sandbox, name, tag) => sandbox.write(name, sourceText(tag, 9000));

test('by default, a long turn keeps its prose and latest 8 requests, and loses older text and thinking', async () => {
  const sandbox = await installed();
  const main = bigReads(sandbox, 45).map(([one], n) => [
    think(`idea ${n}.`),
    say(`prose ${n}.`),
    one,
  ]);
  const model = await sandbox.serve({ main });
  expect((await sandbox.prompt('the first prompt')).result).toBe('done');

  expect(mishaps(model)).toEqual([]);
  expect(ledger(sandbox, 'prune').length).toBeGreaterThanOrEqual(2);
  for (const [index, body] of model.sent().entries()) {
    const text = whole(body);
    expect(text).toContain('the first prompt');
    expect(count(text, 'Working rules')).toBe(1);
    for (let n = 0; n < index; n++) expect(text).toContain(`prose ${n}.`);
    for (let n = Math.max(0, index - 8); n < index; n++) {
      expect(text).toContain(`file${n}_line200`);
      expect(text).toContain(`idea ${n}.`);
    }
  }
  expect(whole(model.sent().at(-1))).not.toMatch(/idea 0\.|file0_line/);
});

test('a message queued in mid-turn stays, behind a parallel batch too', async () => {
  const sandbox = await installed(EAGER);
  const queue = async () => {
    session.say('QUEUED: leave the tests alone');
    await setTimeout(500);
    return [read(big(sandbox, 'a.ts', 'a')), read(big(sandbox, 'b.ts', 'b'))];
  };
  const model = await sandbox.serve({ main: [queue, ...bigReads(sandbox, 2), ...idle(14)] });
  const session = sandbox.converse(ALLOW);
  session.say('go');
  await session.turn();
  await session.end();

  expect(whole(model.sent()[1])).toContain('QUEUED');
  expect(isPruned(model.sent().at(-1))).toBe(true);
  expect(count(whole(model.sent().at(-1)), 'QUEUED: leave the tests alone')).toBe(1);
});

test("a nested CLAUDE.md, a skill's body and a hook's context stay", async () => {
  const sandbox = await installed(EAGER);
  sandbox.write('lib/CLAUDE.md', 'NESTED RULE');
  sandbox.write(
    '.claude/skills/deploy/SKILL.md',
    '---\nname: deploy\ndescription: Ship\n---\nSKILL BODY',
  );
  const reply = {
    hookSpecificOutput: { hookEventName: 'PostToolUse', additionalContext: 'HOOK CONTEXT' },
  };
  const hook = {
    type: 'command',
    command: 'node',
    args: ['-p', JSON.stringify(JSON.stringify(reply))],
  };
  sandbox.write('.claude/settings.json', {
    hooks: { PostToolUse: [{ matcher: 'Write', hooks: [hook] }] },
  });

  const last = await afterPruning(sandbox, [
    [read(big(sandbox, 'lib/a.ts', 'a')), bash('echo beside')],
    [call('Skill', { skill: 'deploy' }), read(big(sandbox, 'b.ts', 'b'))],
    [call('Write', { file_path: `${sandbox.project}/c.ts`, content: sourceText('c', 9000) })],
  ]);
  for (const kept of ['NESTED RULE', 'SKILL BODY', 'HOOK CONTEXT'])
    expect(whole(last)).toContain(kept);
});

test('the first prompt keeps its image and mentioned file, and the project its instructions', async () => {
  const sandbox = await installed(EAGER);
  sandbox.write('CLAUDE.md', 'ROOT RULE');
  sandbox.write('spec.txt', 'MENTIONED TEXT');
  const model = await sandbox.serve({ main: [...bigReads(sandbox, 2), ...idle(12)] });
  const session = sandbox.converse(ALLOW);
  const source = { type: 'base64', media_type: 'image/png', data: PIXEL.toString('base64') };
  session.say([{ type: 'image', source }, say('follow @spec.txt')]);
  await session.turn();
  await session.end();

  const pruned = model.sent().filter(isPruned);
  expect(pruned.length).toBeGreaterThan(0);
  for (const body of pruned) {
    expect(blocksIn(body, 'image')).toHaveLength(1);
    for (const kept of [
      'MENTIONED TEXT',
      'ROOT RULE',
      '- code-review',
      'Primary working directory',
    ]) {
      expect(count(whole(body), kept)).toBe(1);
    }
  }
});

test("an image result, a loaded tool and a subagent's report stay", async () => {
  const sandbox = await installed(EAGER);
  const task = {
    description: 'look',
    prompt: 'SUBAGENT:a',
    subagent_type: 'Explore',
    run_in_background: false,
  };
  const early = [
    [read(sandbox.write('shot.png', PIXEL)), read(big(sandbox, 'beside.ts', 'beside'))],
    [call('ToolSearch', { query: 'select:Agent' })],
    [call('Agent', task)],
  ];
  const model = await sandbox.serve({
    main: [...early, ...bigReads(sandbox, 2), ...idle(14)],
    subagents: { a: [sourceText('report', 9000)] },
  });
  await sandbox.prompt('go', ALLOW);

  const last = model.sent().at(-1);
  expect(mishaps(model)).toEqual([]);
  expect(whole(last)).not.toContain('file0_line9');
  for (const kept of ['"type":"image"', '"tool_name":"Agent"', 'report_line99'])
    expect(whole(last)).toContain(kept);
  expect(last.tools.map(({ name }) => name)).toContain('Agent');
});

test('a failure stays until the same command has run again', async () => {
  const sandbox = await installed({ ...EAGER, compaction: { enabled: false } });
  const script = (tag) => `
    const fixed = require('fs').existsSync('fixed');
    if (!fixed) console.log(${JSON.stringify(sourceText(tag, 4000))});
    process.exitCode = fixed ? 0 : 1;`;
  sandbox.write('open.js', script('open'));
  sandbox.write('solved.js', script('solved'));
  const commands = [
    'node open.js',
    'node solved.js',
    'touch fixed',
    'node solved.js 2>&1 | tail -5',
  ];
  const last = await afterPruning(
    sandbox,
    commands.map((command) => [bash(command)]),
  );

  expect(results(last)[0]).toContain('open_line30');
  expect(results(last)[1]).toMatch(
    /^\[tforge: old Bash result removed \(\d+ lines, failed, ended "export/,
  );
  expect(blocksIn(last, 'tool_result')[1].is_error).toBe(true);
});

test('plans, instruction files and pinned files stay', async () => {
  const sandbox = await installed(EAGER);
  const files = {
    'docs/PLAN.md': 'plan',
    'AGENTS.md': 'agents',
    'my dir/pinned.ts': 'pinned',
    'loose.ts': 'loose',
  };
  const reads = Object.entries(files).map(([name, tag]) => [read(big(sandbox, name, tag))]);
  await sandbox.serve({});
  expect((await sandbox.prompt('/tforge:pin my dir')).result).toContain('Pinned');
  const text = whole(await afterPruning(sandbox, reads, [...ALLOW, '--continue']));

  for (const tag of ['plan', 'agents', 'pinned']) expect(text).toContain(`${tag}_line99`);
  expect(text).not.toContain('loose_line99');
});

test('a file being edited keeps its latest view and the edits since, but not an older view', async () => {
  const sandbox = await installed({ ...EAGER, guards: { rereads: false } });
  const file = big(sandbox, 'work.ts', 'work');
  const edit = (n) => [
    call('Edit', {
      file_path: file,
      old_string: `work_line${n} `,
      new_string: `renamed${n} /* ${'pad '.repeat(300)}*/ `,
    }),
  ];
  const edits = Array.from({ length: 14 }, (_, n) => edit(n + 2));
  const model = await sandbox.serve({
    main: [[read(file)], edit(1), [read(file)], ...bigReads(sandbox, 2), ...edits],
  });
  await sandbox.prompt('go', ALLOW);

  const last = model.sent().at(-1);
  expect(results(last)[0]).toContain('old Read result removed');
  expect(count(whole(last), 'work_line99')).toBe(1);
  expect(blocksIn(last, 'tool_use').filter(({ name }) => name === 'Edit')).toHaveLength(14);
});

test('a failure behind a pipe stays, and a pass in another folder does not settle it', async () => {
  const sandbox = await installed({ ...EAGER, compaction: { enabled: false } });
  sandbox.write(
    'a/check.js',
    `console.log(${JSON.stringify(`${sourceText('piped', 4000)}make: *** [test] Error 1`)})`,
  );
  sandbox.write('b/check.js', `console.log(${JSON.stringify(sourceText('fine', 4000))})`);
  const commands = ['(cd a && node check.js | tail -n 80)', '(cd b && node check.js | tail -n 80)'];
  const last = await afterPruning(
    sandbox,
    commands.map((command) => [bash(command)]),
  );

  expect(results(last)[0]).toContain('piped_line30');
  expect(results(last)[1]).toContain('exit code hidden by a pipe');
});

test('a pin holds for a file that the shell shows after an earlier cd', async () => {
  const sandbox = await installed({ prune: { ...EAGER.prune, pin: ['docs/api.txt'] } });
  big(sandbox, 'docs/api.txt', 'api');
  expect(whole(await afterPruning(sandbox, [[bash('cd docs')], [bash('cat api.txt')]]))).toContain(
    'api_line99',
  );
});

test("a background subagent's brief goes once its report is in, and the report stays", async () => {
  const sandbox = await installed({ ...EAGER, lean: 'off' });
  const launch = (key) =>
    call('Agent', {
      description: `task ${key}`,
      prompt: `SUBAGENT:${key} ${`BRIEF_${key} `.repeat(200)}`,
    });
  const steps = new EventEmitter();
  const reportOn = (name, report) => {
    const reached = once(steps, name);
    return [() => reached.then(() => report)];
  };
  const reaching = (name, reply) => () => steps.emit(name) && reply;
  const model = await sandbox.serve({
    main: [
      [launch('quick'), launch('slow')],
      reaching('middle', [bash('sleep 2')]),
      ...bigReads(sandbox, 2),
      ...idle(14),
      reaching('end', 'done'),
    ],
    subagents: { quick: reportOn('middle', 'QUICK REPORT'), slow: reportOn('end', 'SLOW REPORT') },
  });
  await sandbox.prompt('go', ALLOW);

  const last = model.sent()[18];
  expect(mishaps(model)).toEqual([]);
  expect(whole(last)).toContain('your Agent call here was removed (task quick, ok)');
  expect(whole(last)).not.toContain('BRIEF_quick');
  expect(whole(last)).toContain('QUICK REPORT');
  expect(whole(last)).toContain('BRIEF_slow');
  expect(whole(model.sent().at(-1))).toContain('SLOW REPORT');
  expect(readFileSync(notedPaths(last)[0], 'utf8')).toContain('BRIEF_quick');
});

test('the brief of a subagent that was resumed stays while it runs again', async () => {
  const sandbox = await installed({ ...EAGER, lean: 'off' });
  const brief = `SUBAGENT:again ${'BRIEF '.repeat(300)}`;
  const steps = new EventEmitter();
  const [middle, end] = [once(steps, 'middle'), once(steps, 'end')];
  const resume = (body) => [
    call('SendMessage', {
      to: /<task-id>(\w+)/.exec(whole(body))[1],
      summary: 'more',
      message: 'more',
    }),
  ];
  const model = await sandbox.serve({
    main: [
      [call('Agent', { description: 'task', prompt: brief })],
      () => steps.emit('middle') && [bash('sleep 3')],
      resume,
      ...bigReads(sandbox, 2),
      ...idle(12),
      () => steps.emit('end') && 'done',
    ],
    subagents: { again: [() => middle.then(() => 'FIRST'), () => end.then(() => 'SECOND')] },
  });
  await sandbox.prompt('go', ALLOW);

  const last = model.sent()[17];
  expect(mishaps(model)).toEqual([]);
  expect(model.sent('again')).toHaveLength(2);
  expect(isPruned(last)).toBe(true);
  expect(whole(last).includes(brief)).toBe(true);
});
