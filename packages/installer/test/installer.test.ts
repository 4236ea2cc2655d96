import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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
