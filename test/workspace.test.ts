import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { inSandbox } from '../bench/src/index.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The picture in docs/architecture.md. A package imports only from the rows below its own. */
const ROWS = [
  ['cli'],
  ['dashboard'],
  ['claude-code', 'codex', 'gemini', 'opencode', 'openclaw', 'cursor', 'agents-md', 'mcp'],
  ['kit', 'host'],
  ['engine', 'installer'],
  ['compactors', 'guards', 'prune', 'meter', 'codemap', 'memory', 'forge'],
  ['transcripts', 'shell', 'store', 'git'],
  ['text'],
];
const rowOf = (name) => ROWS.findIndex((row) => row.includes(name));

const packages = ['apps', 'adapters', 'packages'].flatMap((group) =>
  readdirSync(join(ROOT, group)).map((name) => ({ name, group, folder: join(ROOT, group, name) })),
);

describe.each(packages)('$name', ({ name, group, folder }) => {
  test('imports only downwards, and only through package names', () => {
    expect(rowOf(name)).not.toBe(-1);
    const source = join(folder, 'src');
    for (const file of readdirSync(source, { recursive: true }).filter((one) =>
      one.endsWith('.ts'),
    )) {
      for (const [, from] of readFileSync(join(source, file), 'utf8').matchAll(/from '(.+)'/g)) {
        if (from.startsWith('@tf/'))
          expect(rowOf(from.split('/')[1]), `${file}: ${from}`).toBeGreaterThan(rowOf(name));
        if (from.startsWith('.')) expect(join(source, file, '..', from)).toContain(folder);
      }
    }
  });

  test.skipIf(group === 'apps')("its README's example runs against its build", async () => {
    const [, example] = /```js\n([\s\S]+?)```/.exec(
      readFileSync(join(folder, 'README.md'), 'utf8'),
    );
    expect(example).toContain('assert');
    const { stderr, exitCode } = await inSandbox(({ env }) =>
      execa('node', ['--input-type=module'], {
        input: example,
        cwd: folder,
        env,
        extendEnv: false,
        reject: false,
      }),
    );
    expect([stderr, exitCode]).toEqual(['', 0]);
  });
});

const manifestIn = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));

test("the plugins carry the CLI's version", () => {
  const marketplace = 'adapters/claude-code/marketplace';
  for (const plugin of ['apps/cli', `${marketplace}/tforge`, `${marketplace}/tforge-classic`]) {
    const { version } = manifestIn(`${plugin}/.claude-plugin/plugin.json`);
    expect(version).toBe(manifestIn('apps/cli/package.json').version);
  }
});

test('npm can read what it installs from git and from the tarball', () => {
  const [root, cli] = ['package.json', 'apps/cli/package.json'].map(manifestIn);
  const ranges = [root.devDependencies, cli.dependencies, cli.optionalDependencies];
  expect(JSON.stringify(ranges)).not.toMatch(/catalog:|workspace:/);
  expect(root.optionalDependencies).toEqual(cli.optionalDependencies);
});
