import { readFileSync, writeFileSync } from 'node:fs';
import { CLAUDE, CLAUDE_WITHOUT_MODS, Terminal } from '@tf/bench';
import { describe, expect, onTestFinished, test } from 'vitest';
import { installed, transcriptOf, whole } from '../support.ts';
import { repository } from './support.ts';

// These need tmux.

describe.each([
  ['the mod', CLAUDE],
  ['the classic hooks', CLAUDE_WITHOUT_MODS],
])('with %s', (_, client) => {
  async function prepared(memory, main) {
    const sandbox = await repository(await installed({ memory }));
    sandbox.client = client;
    const terminal = new Terminal(sandbox);
    onTestFinished(() => terminal.close());
    const ask = async (prompt, answer) => {
      await terminal.type(prompt);
      return terminal.waitFor(answer);
    };
    const start = async (...args) => {
      await terminal.startClient(...args);
      await terminal.waitFor(`tforge: active (${client === CLAUDE ? 'prune' : 'compaction'}`);
    };
    return { sandbox, terminal, ask, start, model: await sandbox.serve({ main }) };
  }

  test('a clear says what survived, and a repeated question costs no request', async () => {
    const memory = { questions: { answer: true } };
    const { model, terminal, ask, start } = await prepared(memory, ['In tax.ts.', 'Carrying on.']);
    await start();
    await ask('Where is the sales tax computed?', 'In tax.ts.');
    await ask('/clear', 'Kept the goal ("Where is the sales tax computed?")');
    await ask('Where is the sales tax computed?', 'Send it again to ask the model');
    expect(model.sent()).toHaveLength(1);

    await terminal.press('C-u');
    await ask('/tforge:resume round it', 'Carrying on.');
    expect(whole(model.sent()[1])).toContain('Last reply: In tax.ts.');
    expect(whole(model.sent()[1])).not.toMatch(/Kept the goal|Send it again/);
  });

  test('a cold session holds a typed prompt once, and a headless one never', async () => {
    const { sandbox, model, terminal, ask, start } = await prepared({ coldTokens: 1000 }, [
      'one',
      'two',
      'Went through.',
    ]);
    const { session_id } = await sandbox.prompt('first');
    const file = transcriptOf(sandbox, session_id);
    const age = () =>
      writeFileSync(
        file,
        readFileSync(file, 'utf8').replace(/"timestamp":"\d{4}/g, '"timestamp":"2020'),
      );
    age();
    expect((await sandbox.prompt('second', ['--continue'])).result).toBe('two');
    age();

    await start('--resume', session_id);
    await ask('third', 'Send it again to carry on');
    expect(model.sent()).toHaveLength(2);
    await terminal.press('C-u');
    await ask('third', 'Went through.');
  });
});
