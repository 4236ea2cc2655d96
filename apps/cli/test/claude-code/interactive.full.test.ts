import { existsSync } from 'node:fs';
import { call, say, sourceText, Terminal, TFORGE } from '@tf/bench';
import { expect, onTestFinished, test } from 'vitest';
import {
  bigReads,
  count,
  EAGER,
  idle,
  installed,
  isPruned,
  ledger,
  mishaps,
  scratch,
  whole,
} from '../support.ts';

// These need tmux.

function terminalIn(sandbox) {
  const terminal = new Terminal(sandbox);
  onTestFinished(() => terminal.close());
  return terminal;
}

async function chat(sandbox, script) {
  const model = await sandbox.serve(script);
  const terminal = terminalIn(sandbox);
  await terminal.startClient('--allowedTools', 'Bash,Write');
  await terminal.waitFor('tforge: active (prune, lean, compaction, guards, rules)');
  const ask = async (prompt, answer) => {
    await terminal.type(prompt);
    return terminal.waitFor(answer);
  };
  return { model, terminal, ask };
}

test('the history is drawn once, with a line for each prune, and rewind works across them', async () => {
  const sandbox = await installed(EAGER);
  const write = call('Write', {
    file_path: `${sandbox.project}/w.ts`,
    content: sourceText('w', 3000),
  });
  const main = [
    [say('some prose'), write],
    ...bigReads(sandbox, 2),
    'answer one',
    ...bigReads(sandbox, 16, 'more'),
    'answer two',
    'answer three',
  ];
  const { model, terminal, ask } = await chat(sandbox, { main });
  await ask('first prompt', 'answer one');
  const screen = await ask('second prompt', 'answer two');

  const prunes = ledger(sandbox, 'prune').length;
  expect(prunes).toBeGreaterThan(1);
  expect(count(screen, 'tforge: pruned about')).toBe(prunes);
  for (const text of [
    'first prompt',
    'some prose',
    'answer one',
    'Write(w.ts)',
    'tforge: active',
  ]) {
    expect([text, count(screen, text)]).toEqual([text, 1]);
  }
  expect(screen).not.toContain('[tforge:');

  await terminal.type('/rewind');
  await terminal.waitFor('(current)');
  await terminal.press('Up', 'Enter', 'Enter');
  await ask(' again', 'answer three');
  const last = whole(model.sent().at(-1));
  expect(last).toContain('second prompt again');
  expect(last).not.toMatch(/more\d+\.ts|answer two|tforge: active|pruned about/);
  expect(mishaps(model)).toEqual([]);
});

test('a change of model empties the cache, so the next prompt is pruned at any size', async () => {
  const sandbox = await installed({ prune: { patience: 1000 } });
  const main = [...bigReads(sandbox, 3), ...idle(9), 'answer one', 'answer two', 'answer three'];
  const { model, terminal, ask } = await chat(sandbox, { main });
  await ask('go', 'answer one');
  await ask('/tforge:pin file1.ts', 'Pinned');
  await ask('same model', 'answer two');
  expect(isPruned(model.sent().at(-1))).toBe(false);
  await terminal.type('/model sonnet');
  await terminal.press('Enter');
  await ask('other model', 'answer three');

  expect(ledger(sandbox, 'prune')).toMatchObject([{ reason: 'cold', calls: 2 }]);
  expect(whole(model.sent().at(-1))).toContain('file1_line99');
});

test('after the API refuses a prune, the turn goes on by itself', async () => {
  const sandbox = await installed(EAGER);
  const reject = (body) => (isPruned(body) ? 'edited' : undefined);
  const { ask } = await chat(sandbox, { main: [...bigReads(sandbox, 14), 'the answer'], reject });
  expect(await ask('go', 'the answer')).toContain('Pruning is off for this session');
});

test('in a terminal, plain tforge offers to install, and does on a yes', async () => {
  const sandbox = scratch();
  const terminal = terminalIn(sandbox);
  await terminal.start(process.execPath, TFORGE);
  expect(await terminal.waitFor('Go ahead?')).toContain('SAMPLE');
  expect(existsSync(sandbox.settings)).toBe(false);
  await terminal.type('y');
  await expect.poll(() => existsSync(sandbox.settings), { timeout: 10_000 }).toBe(true);
});

test('a pruned session shows its history when it is resumed, and the notice names a command that works', async () => {
  const sandbox = await installed(EAGER);
  const main = ['answer one', ...bigReads(sandbox, 12), 'answer two'];
  const { terminal, ask } = await chat(sandbox, { main });
  await ask('first prompt', 'answer one');
  await ask('second prompt', 'answer two');
  const [{ session }] = ledger(sandbox, 'prune');
  await terminal.type('/clear');
  expect(count(await ask(`/resume ${session}`, 'answer two'), 'answer one')).toBe(1);
  expect(await ask('! tforge doctor', 'Claude Code 2.1')).toContain('valid');
});

test('a first prompt gets the tool that it asks for, and a clear defers it again', async () => {
  const sandbox = await installed();
  const main = ['answer one', 'answer two', 'answer three'];
  const { model, terminal, ask } = await chat(sandbox, { main });
  await ask('look around with two subagents', 'answer one');
  for (const [prompt, answer] of [
    ['say hello', 'answer two'],
    ['use subagents', 'answer three'],
  ]) {
    await terminal.type('/clear');
    await ask(prompt, answer);
  }
  const hasAgent = ({ tools }) =>
    tools.some((tool) => tool.name === 'Agent' && !tool.defer_loading);
  const isAnnounced = (body) => whole(body).includes('\\nAgent\\n');
  expect(model.sent().map(hasAgent)).toEqual([true, false, true]);
  expect(model.sent().map(isAnnounced)).toEqual([false, true, false]);
});
