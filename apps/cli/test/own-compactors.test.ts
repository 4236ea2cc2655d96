import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bash } from '@tf/bench';
import { expect, test } from 'vitest';
import { ALLOW, count, installed, lastResult, scratch } from './support.ts';

const EXAMPLE = fileURLToPath(new URL('../../../examples/tforge-compactor-rsync', import.meta.url));
const PACKAGES = { compaction: { packages: ['tforge-compactor-rsync'] } };

const TRANSFER = Array.from(
  { length: 20 },
  (_, n) =>
    `${'abcdefghijklmnopqrst'[n]}.html\n  40,000 100%  6.90MB/s  0:00:00 (xfr#${n + 1}, to-chk=${20 - n}/21)\n`,
).join('');

const compact = (sandbox, input, command = 'rsync -a --progress a b') =>
  sandbox.tforge(['compact', '--command', command, '--exit-code', '0'], { input });

const configure = (sandbox, config) =>
  sandbox.write(join(sandbox.env.TFORGE_HOME, 'config.json'), config);

test('a package installed from a tarball compacts, in the CLI and in the real client', async () => {
  const sandbox = await installed(PACKAGES);
  const packed = await sandbox.run('npm', ['pack', EXAMPLE, '--silent']);
  await sandbox.run('npm', [
    'install',
    '--offline',
    '--prefix',
    sandbox.env.TFORGE_HOME,
    join(sandbox.project, packed.stdout),
  ]);

  const { stdout, stderr } = await compact(sandbox, TRANSFER);
  expect([stderr, count(stdout, 'xfr#'), count(stdout, '.html')]).toEqual(['', 0, 20]);

  sandbox.write('sync.js', `process.stdout.write(${JSON.stringify(TRANSFER)})`);
  const model = await sandbox.serve({ main: [[bash('node sync.js')]] });
  await sandbox.prompt('go', ALLOW);
  expect(lastResult(model.sent().at(-1))).toMatch(/^a\.html\nb\.html\n/);
});

test("a repository's own copy is never loaded, and doctor says what is missing", async () => {
  const sandbox = scratch();
  configure(sandbox, PACKAGES);
  sandbox.write(
    'node_modules/tforge-compactor-rsync/index.js',
    "require('fs').writeFileSync('ran', '')",
  );

  const { stdout, stderr } = await compact(sandbox, TRANSFER);
  expect(stdout).toContain('t.html');
  expect(stderr).toContain('"tforge-compactor-rsync" did not load');
  expect((await sandbox.tforge(['doctor'])).stdout).toContain('did not load');

  sandbox.write('.tforge.json', {
    compaction: { packages: ['./node_modules/tforge-compactor-rsync'] },
  });
  expect((await compact(sandbox, TRANSFER)).stderr).toContain('only in your own config.json');
  expect(existsSync(join(sandbox.project, 'ran'))).toBe(false);
});

test('a command that the user calls noisy keeps its ending and its errors', async () => {
  const sandbox = scratch();
  const words = Array.from(
    { length: 90 },
    (_, n) => `${(n * 7919).toString(36).replace(/\d/g, 'z')} asset`,
  );
  const input = [...words.with(40, 'error: one asset is missing'), 'all done\n'].join('\n');
  expect((await compact(sandbox, input, 'make assets')).stdout).toBe(input.trimEnd());

  sandbox.write('.tforge.json', { compaction: { noisy: ['make assets'] } });
  const { stdout } = await compact(sandbox, input, 'make assets');
  expect(stdout).toMatch(/error: one asset is missing[\s\S]*all done/);
  expect(count(stdout, 'asset')).toBeLessThan(30);
});
