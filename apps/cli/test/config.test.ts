import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from './support.ts';

const userFile = (sandbox) => join(sandbox.env.TFORGE_HOME, 'config.json');

test("the project's file wins over the user's, key by key", async () => {
  const sandbox = scratch();
  await sandbox.tforge(['config', 'set', 'prune.patience', '2']);
  await sandbox.tforge(['config', 'set', 'prune.keepRequests', '12']);
  await sandbox.tforge(['config', 'set', 'prune.keepRequests', '20', '--project']);
  await sandbox.tforge(['config', 'set', 'prune.pin', 'docs/api.md', '--project']);
  await sandbox.tforge(['lean', 'max']);
  const config = JSON.parse((await sandbox.tforge(['config', '--json'])).stdout);
  expect(config).toMatchObject({
    lean: 'max',
    terse: 'lite',
    prune: { patience: 2, keepRequests: 20, pin: ['docs/api.md'] },
  });

  await sandbox.tforge(['config', 'unset', 'prune.keepRequests', '--project']);
  expect((await sandbox.tforge(['config', 'get', 'prune.keepRequests'])).stdout).toBe('12');
});

test('a file with a BOM, CRLF and comments is read, and keeps them when edited', async () => {
  const sandbox = scratch();
  sandbox.write(userFile(sandbox), '\uFEFF{\r\n  // mine\r\n  "lean": "on"\r\n}\r\n');
  await sandbox.tforge(['terse', 'full']);
  expect(readFileSync(userFile(sandbox), 'utf8')).toBe(
    '\uFEFF{\r\n  // mine\r\n  "lean": "on",\r\n  "terse": "full"\r\n}\r\n',
  );
  expect((await sandbox.tforge(['lean'])).stdout).toBe('on');
});

test('letter case in a level, and a trailing comma, change nothing', async () => {
  const sandbox = scratch();
  sandbox.write('.tforge.json', '{ "lean": "Max ", }');
  expect((await sandbox.tforge(['lean'])).stdout).toBe('max');
});

test.each([
  [{ prune: { keepRequests: 3 } }, '"prune.keepRequests" is wrong'],
  [{ prune: { enabeld: true } }, '"prune.enabeld" is not a setting'],
  [{ lean: 'Huge' }, '"lean" is wrong. Invalid option: expected one of "off"'],
  [{ guards: { enabled: false } }, '"guards.enabled" can be set only in your own config.json'],
  ['{\n"lean" "on"}', '.tforge.json:2 is not valid JSON'],
])('a broken project file is named with its key: %j', async (content, message) => {
  const sandbox = scratch();
  sandbox.write('.tforge.json', content);
  expect(await sandbox.tforge(['config'])).toMatchObject({
    exitCode: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('a wrong value is refused and nothing is written', async () => {
  const sandbox = scratch();
  sandbox.write(userFile(sandbox), '{}');
  expect((await sandbox.tforge(['config', 'set', 'terse', 'loud'])).stderr).toContain(
    '"terse" is wrong',
  );
  expect(readFileSync(userFile(sandbox), 'utf8')).toBe('{}');
});

test('the docs list every setting as the schema has it', async () => {
  const { stdout } = await scratch().tforge(['config', 'schema', '--markdown']);
  expect(stdout).toContain('| `prune.keepRequests` | `8` | yes |');
  const docs = readFileSync(new URL('../../../docs/configuration.md', import.meta.url), 'utf8');
  const unpadded = (table) => table.replace(/[ -]/g, '');
  expect(unpadded(docs)).toContain(unpadded(stdout));
});

test("a file above the project counts only inside the project's repository", async () => {
  const sandbox = scratch();
  const terse = async () => (await sandbox.tforge(['config', 'get', 'terse'])).stdout;
  sandbox.write('../.tforge.json', { terse: 'off' });
  expect(await terse()).toContain('lite');
  sandbox.write('../.git/HEAD', '');
  expect(await terse()).toContain('off');
});
