import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../support.ts';
import { copyCheckout, ROOT, succeed } from './support.ts';

test('a release gives every package and plugin one new version, and writes the changelog', async () => {
  const sandbox = scratch();
  const text = (file) => readFileSync(join(sandbox.project, file), 'utf8');
  const versionIn = (file) => JSON.parse(text(file)).version;
  await copyCheckout(sandbox, sandbox.project);
  symlinkSync(join(ROOT, 'node_modules'), join(sandbox.project, 'node_modules'), 'junction');
  sandbox.write('.changeset/trial.md', "---\n'tforge': patch\n---\n\nA trial change.\n");
  const before = versionIn('apps/cli/package.json');

  await succeed(sandbox, 'npm', 'run', 'release:version');

  const patterns = [':(glob)*/*/package.json', '*/.claude-plugin/plugin.json', ':!examples'];
  const manifests = (await succeed(sandbox, 'git', 'ls-files', ...patterns)).split('\n');
  const published = manifests.filter((file) => !JSON.parse(text(file)).private);
  const after = versionIn('apps/cli/package.json');
  expect(after).not.toBe(before);
  expect(published.filter((file) => file.endsWith('plugin.json'))).toHaveLength(3);
  expect(published.filter((file) => versionIn(file) !== after)).toEqual([]);
  expect(text('apps/cli/CHANGELOG.md')).toMatch(new RegExp(`## ${after}[^]*A trial change`));
  expect(readdirSync(join(sandbox.project, '.changeset'))).toEqual(['config.json']);
  await succeed(sandbox, 'npm', 'exec', '--', 'biome', 'format', ...published);
});
