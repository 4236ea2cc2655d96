import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { CLAUDE, TFORGE } from '@tf/bench';
import { expect, test } from 'vitest';
import { filesUnder, installed, scratch, whole } from './support.ts';

const usesTforge = async (sandbox) => {
  const model = await sandbox.serve({});
  await sandbox.prompt('go');
  return whole(model.sent()[0]).includes('Working rules');
};
const settingsOf = (sandbox) => readFileSync(sandbox.settings, 'utf8');

test('plain claude uses it after init, once the folder it came from is gone, and not after uninstall', async () => {
  const sandbox = scratch();
  const cache = join(sandbox.root, 'npx cache');
  cpSync(dirname(TFORGE), cache, { recursive: true });
  const init = await sandbox.run(process.execPath, [join(cache, 'tforge.cjs'), 'init', '--yes']);
  rmSync(cache, { recursive: true });
  expect(init.stdout).toContain('+ enabledPlugins.tforge@tforge: true');
  expect(await usesTforge(sandbox)).toBe(true);

  expect((await sandbox.tforge(['uninstall', '--yes'])).exitCode).toBe(0);
  const left = filesUnder(join(sandbox.home, '.claude', 'plugins')).map((file) =>
    readFileSync(file, 'utf8'),
  );
  expect(left.join()).not.toContain('tforge@');
  expect(existsSync(sandbox.settings)).toBe(false);
  expect(existsSync(join(sandbox.env.TFORGE_HOME, 'claude-code'))).toBe(false);
  expect(await usesTforge(sandbox)).toBe(false);
});

test.each(['', 'tforge', 'tforge-classic'])(
  'claude plugin validate accepts the installed "%s"',
  async (name) => {
    const sandbox = await installed();
    const { exitCode, stdout } = await sandbox.run(CLAUDE, [
      'plugin',
      'validate',
      join(sandbox.env.TFORGE_HOME, 'claude-code', name),
    ]);
    expect([exitCode, stdout]).toEqual([0, expect.stringContaining('Validation passed')]);
  },
);

test.each([
  ['plain', '{\n  "model": "opus"\n}\n'],
  ['on one line', '{"env":{"KEY":"sk-secret"},"enabledPlugins":{"other@place":true}}'],
  ['with a BOM, CRLF and tabs', '\uFEFF{\r\n\t"model": "opus"\r\n}'],
  ['with comments', '// mine\n{\n  "model": "opus" // why\n}\n'],
  ['empty', ''],
])(
  'settings %s come back byte for byte after two installs and an uninstall',
  async (_, original) => {
    const sandbox = scratch();
    sandbox.write(sandbox.settings, original);
    const { stdout } = await sandbox.tforge(['init', '--yes']);
    const once = settingsOf(sandbox);
    await sandbox.install();

    expect(stdout).not.toContain('sk-secret');
    expect(stdout.includes('Claude Code ignores a file with comments')).toBe(
      original.includes('//'),
    );
    expect(readFileSync(/backup: (.+)/.exec(stdout)[1], 'utf8')).toBe(original);
    expect(settingsOf(sandbox)).toBe(once);
    expect(once).toContain('tforge@tforge');
    await sandbox.tforge(['uninstall', '--yes']);
    expect(settingsOf(sandbox)).toBe(original);
  },
);

test("uninstall keeps the user's later edits, and a symlinked file stays a link", async () => {
  const sandbox = scratch();
  const real = sandbox.write('../dotfiles/settings.json', { model: 'opus' });
  mkdirSync(dirname(sandbox.settings));
  symlinkSync(real, sandbox.settings);
  await sandbox.install();
  const edited = JSON.parse(settingsOf(sandbox));
  Object.assign(edited.enabledPlugins, { 'mine@place': true, 'tforge@tforge': false });
  sandbox.write(real, { ...edited, theme: 'dark' });
  await sandbox.tforge(['uninstall', '--yes']);

  expect(lstatSync(sandbox.settings).isSymbolicLink()).toBe(true);
  expect(JSON.parse(settingsOf(sandbox))).toEqual({
    model: 'opus',
    theme: 'dark',
    enabledPlugins: { 'mine@place': true },
  });
});

test.each([
  ['{\n  "model": "opus",\n}', 'settings.json:3 is not valid JSON'],
  ['[]', 'must hold a JSON object'],
  ['{"enabledPlugins": []}', '"enabledPlugins" must be an object'],
  [Buffer.from('{"name": "caf\xe9"}', 'latin1'), 'is not UTF-8'],
])('settings that it cannot use are never written: %s', async (content, cause) => {
  const sandbox = scratch();
  sandbox.write(sandbox.settings, content);
  expect(await sandbox.tforge(['init', '--yes'])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining(cause),
  });
  expect(readFileSync(sandbox.settings).equals(Buffer.from(content))).toBe(true);
  expect(filesUnder(sandbox.home)).toEqual([sandbox.settings]);
});

test('a dry run, or no terminal to ask in, changes nothing', async () => {
  const sandbox = scratch();
  expect(await sandbox.tforge(['init', '--dry-run'])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('  + '),
  });
  expect(await sandbox.tforge(['init'])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('--yes'),
  });
  expect(filesUnder(sandbox.home)).toEqual([]);
});

test("a project install works alone, and outlives the user's", async () => {
  const sandbox = await installed();
  await sandbox.tforge(['init', '--project', '--yes']);
  expect((await sandbox.tforge(['uninstall', '--yes'])).stdout).toContain('Still installed');
  expect(await usesTforge(sandbox)).toBe(true);
  await sandbox.tforge(['uninstall', '--project', '--yes']);
  expect(filesUnder(sandbox.project)).toEqual([]);
  expect(await usesTforge(sandbox)).toBe(false);
});

test('with two Claude Code profiles, uninstalling one cleans it and leaves the other working', async () => {
  const sandbox = await installed();
  const env = { CLAUDE_CONFIG_DIR: join(sandbox.home, 'other') };
  await sandbox.tforge(['init', '--yes'], { env });
  await sandbox.serve({});
  await sandbox.prompt('go', [], { env });
  await sandbox.tforge(['uninstall', '--yes'], { env });

  const left = filesUnder(join(env.CLAUDE_CONFIG_DIR, 'plugins')).map((file) =>
    readFileSync(file, 'utf8'),
  );
  expect(left.join()).not.toContain('tforge@');
  expect(await usesTforge(sandbox)).toBe(true);
});
