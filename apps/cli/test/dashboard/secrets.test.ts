import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { bash, noisyScript, Sandbox } from '@tf/bench';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ALLOW } from '../support.ts';
import { type Client, clearAway, connect, printed, SECRET } from './support.ts';

const PASSWORD = 'hunter2hunter2';
const sandbox = new Sandbox();
let ui: Client;

beforeAll(async () => {
  await sandbox.install();
  ui = await connect(sandbox);
});
afterAll(() => clearAway(sandbox));

/** `around` shows that the text with the secret did reach the answer. */
function expectRedacted(answer, around) {
  const json = JSON.stringify(answer);
  expect(json).toContain(around);
  expect(json).not.toContain(SECRET.slice(4, 10));
  expect(json).not.toContain(PASSWORD.slice(0, 7));
}

test('in a cut, its command and its checkpoint', async () => {
  sandbox.write('noisy.cjs', `console.log('using ${SECRET}');\n${noisyScript(400)}`);
  await sandbox.serve({
    main: [[bash(`cd . || exit 1\nnode noisy.cjs --password ${PASSWORD}`)], 'Done.'],
  });
  const { session_id: id } = await sandbox.prompt(`Build with ${SECRET}`, ALLOW);
  const session = await ui.get('session', { id });
  expectRedacted(session, '"subject":"node noisy.cjs --password [secret]"');
  const { original, shown } = await ui.get('cut', { id, cut: session.cuts[0].id });
  for (const side of [original, shown]) expectRedacted(side, 'using [secret]');
  expectRedacted(await ui.get('checkpoints', { id }), 'Build with [secret]');
});

test('in an outline, even where a long signature ends in the middle of one', async () => {
  const names = Array.from({ length: 40 }, (_, n) => `open${n}`);
  const address = `url = 'postgres://app:${PASSWORD}@db/shop'`;
  sandbox.write(
    'keys.js',
    [
      `export function login(token = '${SECRET}') {}`,
      ...names.map((name, n) => `export function ${name}(${'x'.repeat(330 + n)}, ${address}) {}`),
    ].join('\n'),
  );
  const { files } = await ui.get('codeGraph');
  const file = files.find((one) => one.file === 'keys.js').id;
  const outline = await ui.get('outline', { file });
  expectRedacted(outline, 'login(token = ');
  expect(outline.symbols.at(-1).signature).toMatch(/…$/);
});

test("in forge's plan", async () => {
  const task = { id: 'a', spec: 'Write a.', files: ['a.txt'], title: `Use ${SECRET}` };
  sandbox.write('.forge/plan.json', { version: 1, goal: `Ship with ${SECRET}`, tasks: [task] });
  expectRedacted(await ui.get('forge'), 'Use [secret]');
});

test('in a setting, where a flag and its value are separate items', async () => {
  sandbox.write(join(sandbox.env.TFORGE_HOME, 'config.json'), {
    memory: { notes: { onCritical: ['notify', '--password', PASSWORD] } },
    leaveAlone: { commands: [`deploy ${SECRET}`] },
  });
  const { settings } = await ui.get('settings');
  expectRedacted(settings, 'notify --password [secret]');
  expect(settings.find(({ key }) => key === 'leaveAlone.commands').isEditable).toBe(false);
});

test('in a note, which an edit of what was shown leaves whole', async () => {
  const text = `Log in with password=${PASSWORD} or ${SECRET}, <private>as Ops</private> then wait`;
  await sandbox.tforge(['remember', text]);
  const [stored] = (await printed(sandbox, 'notes')).notes;
  const [shown] = (await ui.get('notes')).notes;
  expectRedacted(shown, '[private] then wait');
  await ui.post('saveNote', { ...shown, reason: '', kind: 'decision' });
  expect((await printed(sandbox, 'notes')).notes).toMatchObject([
    { text: stored.text, kind: 'decision' },
  ]);
});

test("in a project's path, which can still be looked at", async () => {
  const cwd = join(sandbox.root, `copy ${SECRET}`);
  mkdirSync(cwd);
  sandbox.write(join(cwd, 'only.js'), 'export const only = 1;\n');
  const { folder } = await ui.post('ticket', { cwd });
  expectRedacted(await ui.get('folders'), 'copy [secret]');
  expect((await ui.get('codeGraph', { folder })).files).toMatchObject([{ file: 'only.js' }]);
});
