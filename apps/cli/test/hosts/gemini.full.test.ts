import { expect, test, vi } from 'vitest';
import { count, lastResult, whole } from '../support.ts';
import { DRIVERS, doctor, hosted, init } from './drivers.ts';

vi.setConfig({ testTimeout: 200_000 });
const gemini = DRIVERS['Gemini CLI'];

test('a resumed session has its first prompt and the rules once, and a brief', async () => {
  const { sandbox, model } = await hosted(gemini, ['one', 'two']);
  await gemini.run(sandbox, 'repair the walrus parser');
  expect((await sandbox.tforge(['resume'])).stdout).toContain('repair the walrus parser');
  await gemini.run(sandbox, 'carry on', '--resume', 'latest');
  const resumed = whole(model.sent().at(-1));
  expect(['walrus', 'carry on', 'Working rules'].map((text) => count(resumed, text))).toEqual([
    1, 1, 1,
  ]);
});

test('a large file is folded, with the way to the rest in its own terms', async () => {
  const { sandbox, model } = await hosted(gemini, [[gemini.read('big.js')]]);
  const parts = Array.from(
    { length: 100 },
    (_, n) => `function part${n}() {\n${'  step(one, two, three);\n'.repeat(28)}}\n`,
  );
  const file = sandbox.write('big.js', parts.join(''));
  await gemini.run(sandbox, 'go');
  const shown = lastResult(model.sent().at(-1));
  expect(shown).toContain('2971\tfunction part99() {');
  expect(shown).toContain(`read_file ${file} start_line=21 end_line=3000`);
});

test('installed for a project it works too, and the skill is listed', async () => {
  const { sandbox, model } = await hosted(gemini, [[gemini.shell('node build-ok.js')]], {
    agent: '',
  });
  await init(sandbox, 'gemini', '--project');
  await init(sandbox, 'agents-md');
  await gemini.run(sandbox, 'go');
  expect(lastResult(model.sent().at(-1))).toMatch(
    /^<untrusted_context>\n[\s\S]+\[tforge: shortened[\s\S]+<\/untrusted_context>$/,
  );
  expect(JSON.stringify(model.sent()[0].system)).toContain('Spend fewer tokens on code');
});

test('doctor sees an extension that the user disabled', async () => {
  const { sandbox } = await hosted(gemini, []);
  await sandbox.run('gemini', ['extensions', 'disable', 'tforge', '--scope', 'workspace']);
  expect(await doctor(sandbox, 'gemini')).toMatchObject({
    ok: false,
    hooks: expect.stringContaining('disabled'),
  });
});
