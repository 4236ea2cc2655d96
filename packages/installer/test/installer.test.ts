import { existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test, vi } from 'vitest';
import { installedIds, prepareInstall, prepareUninstall } from '../src/index.ts';

const folder = mkdtempSync(join(tmpdir(), 'installer-'));
const file = join(folder, 'settings.json');
vi.stubEnv('TFORGE_HOME', join(folder, 'home'));
afterAll(() => rmSync(folder, { recursive: true }));

const entries = [
  { file, kind: 'own', path: ['plugins', 'ours'], value: true },
  { file, kind: 'set', path: ['memory'], value: false },
  { file, kind: 'add', path: ['rules', 'deny'], value: 'A' },
];
const plan = { id: 'test', copies: [], entries, leftovers: [] };
const current = () => readFileSync(file, 'utf8');

test('uninstall gives back the same bytes, or the same settings plus any later edit', () => {
  const settings = fc.record(
    {
      plugins: fc.dictionary(fc.constantFrom('a', 'b'), fc.boolean()),
      memory: fc.boolean(),
      rules: fc.record({ deny: fc.subarray(['A', 'B']) }, { requiredKeys: [] }),
      name: fc.string({ unit: 'grapheme-composite' }),
    },
    { requiredKeys: [] },
  );
  const holds = (original, indent, eol, isEdited) => {
    const text = JSON.stringify(original, null, indent).replaceAll('\n', eol);
    writeFileSync(file, text);
    prepareInstall(plan).apply();
    const applied = JSON.parse(current());
    expect(applied).toMatchObject({ plugins: { ours: true }, memory: false });
    expect(applied.rules.deny.filter((rule) => rule === 'A')).toHaveLength(1);
    if (isEdited) writeFileSync(file, JSON.stringify({ ...applied, later: 1 }));
    prepareUninstall(['test']).apply();
    if (isEdited) expect(JSON.parse(current())).toEqual({ ...original, later: 1 });
    else expect(current()).toBe(text);
    expect(installedIds()).toEqual([]);
  };
  const styles = [fc.constantFrom('', '  ', '\t'), fc.constantFrom('\n', '\r\n')];
  fc.assert(fc.property(settings, ...styles, fc.boolean(), holds), { seed: 1, numRuns: 60 });
});

test('a file that changes after the diff was shown is not overwritten', () => {
  writeFileSync(file, '{}');
  const pending = prepareInstall(plan);
  writeFileSync(file, '{"newer": true}');
  expect(() => pending.apply()).toThrow('changed in the meantime');
  expect([current(), installedIds()]).toEqual(['{"newer": true}', []]);
});

const server = (format, name) => ({
  ...plan,
  entries: [
    { file: join(folder, name), format, kind: 'own', path: ['mcp', 'tf'], value: { run: 'ours' } },
  ],
});

test("a rule that is added to tforge's own table outlives an upgrade", () => {
  const toml = server('toml', 'config.toml');
  const [{ file }] = toml.entries;
  prepareInstall(toml).apply();
  const edited = `${readFileSync(file, 'utf8')}enabled = false\n[mcp.tf.tools.edit]\nmode = "prompt"\n`;
  writeFileSync(file, edited);
  prepareInstall(toml).apply();
  expect(readFileSync(file, 'utf8')).toBe(edited);
  prepareUninstall(['test']).apply();
  expect(existsSync(file)).toBe(false);
});

test("an entry of the user's under tforge's name comes back, also after a later edit", () => {
  writeFileSync(file, '{"a": 1, "mcp": {"tf": {"run": "mine"}}}');
  prepareInstall(server('json', 'settings.json')).apply();
  writeFileSync(file, current().replace('1', '2'));
  prepareUninstall(['test']).apply();
  expect(JSON.parse(current())).toEqual({ a: 2, mcp: { tf: { run: 'mine' } } });
});

test('a comment before the comma does not keep a JSON5 key in', () => {
  writeFileSync(file, '{mcp: {b: 1}}');
  prepareInstall(server('json5', 'settings.json')).apply();
  writeFileSync(file, current().replace('},', '} /* why, */,'));
  prepareUninstall(['test']).apply();
  expect(current()).toBe('{mcp: { /* why, */b: 1}}');
});

test('a link to a missing file is not replaced', () => {
  symlinkSync(join(folder, 'missing.json'), join(folder, 'link.json'));
  expect(() => prepareInstall(server('json', 'link.json'))).toThrow(
    'links to a file that is missing',
  );
});
