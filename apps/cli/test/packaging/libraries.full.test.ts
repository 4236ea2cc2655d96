import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Sandbox } from '@tf/bench';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { allowRegistry, pack, ROOT, RUNTIMES, SLOW_MS, succeed, useRuntime } from './support.ts';

const CHECKERS = ['publint@0.3.25', '@arethetypeswrong/cli@0.18.6', 'typescript@5.9.3'];

const libraries = ['adapters', 'packages'].flatMap((group) =>
  readdirSync(join(ROOT, group)).map((folder) =>
    JSON.parse(readFileSync(join(ROOT, group, folder, 'package.json'), 'utf8')),
  ),
);

const shelf = new Sandbox();
let tarballs = [];
const tarballOf = ({ name, version }) =>
  tarballs.find((file) => basename(file) === `${name.slice(1).replace('/', '-')}-${version}.tgz`);
const checker = (name) => join(shelf.project, 'node_modules/.bin', name);

beforeAll(async () => {
  tarballs = await pack(['./adapters/*', './packages/*'], join(shelf.root, 'tarballs'));
  await allowRegistry(shelf);
  await succeed(shelf, 'npm', 'install', '--prefix', shelf.project, ...CHECKERS);
}, SLOW_MS);
afterAll(() => shelf.dispose());

test.each(libraries)('$name passes publint and are-the-types-wrong', async (library) => {
  const tarball = tarballOf(library);
  expect(await succeed(shelf, checker('publint'), '--strict', tarball)).toContain('All good');
  const types = await succeed(
    shelf,
    checker('attw'),
    '--profile=esm-only',
    '--format=json',
    tarball,
  );
  expect(JSON.parse(types).analysis.types).toEqual({ kind: 'included' });
});

describe.each(RUNTIMES)('in a new project on Node $node', { timeout: SLOW_MS }, (runtime) => {
  const user = new Sandbox();
  afterAll(() => user.dispose());

  // Nested, a library finds only what it declares, and not what another has brought along.
  beforeAll(async () => {
    await useRuntime(user, runtime);
    await allowRegistry(user);
    user.write('package.json', { type: 'module' });
    const wanted = [...tarballs, `@types/node@${runtime.node}`];
    await succeed(user, 'npm', 'install', '--install-strategy=shallow', ...wanted);
  }, SLOW_MS);

  test.each(libraries)(
    "the example in $name's README runs",
    async ({ name, dependencies = {} }) => {
      const folder = join(user.project, 'node_modules', name);
      expect(readdirSync(folder)).toContain('LICENSE');
      const [, example] = /```js\n([\s\S]+?)```/.exec(
        readFileSync(join(folder, 'README.md'), 'utf8'),
      );
      // It may import what installing this library alone brings, which here is in the library's folder.
      const file = user.write(join(folder, 'example.js'), example);
      const imported = example.match(/(?<=^import .*from ')(?!node:)(?:@[^/]+\/)?[^/']+/gm);
      expect([name, ...Object.keys(dependencies)]).toEqual(expect.arrayContaining(imported));
      const { stderr, exitCode } = await user.run('node', [file]);
      expect([stderr, exitCode]).toEqual(['', 0]);
    },
  );

  test.each([
    ['nodenext', 'nodenext'],
    ['bundler', 'preserve'],
  ])('every entry has types under %s resolution', async (moduleResolution, module) => {
    const entries = libraries.flatMap(({ name, exports }) =>
      Object.keys(exports).map((path) => name + path.slice(1)),
    );
    // An import that a declaration cannot resolve makes its types `any`, which this would let pass.
    const misuse = [
      "import { compact } from '@tf/compactors';",
      '// @ts-expect-error',
      'compact(1);',
    ];
    const exported = entries.map((entry, at) => `export * as entry${at} from '${entry}';`);
    user.write('use.ts', [...exported, ...misuse].join('\n'));
    const compilerOptions = {
      module,
      moduleResolution,
      target: 'es2023',
      strict: true,
      noEmit: true,
    };
    user.write('tsconfig.json', { compilerOptions, files: ['use.ts'] });
    const { stdout, exitCode } = await user.run(checker('tsc'), [], { timeoutMs: SLOW_MS });
    expect([stdout, exitCode]).toEqual(['', 0]);
  });
});
