import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { bash, CLAUDE, CLAUDE_WITHOUT_MODS, Sandbox } from '@tf/bench';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { shop } from '../code-support.ts';
import { filesUnder, ledger } from '../support.ts';
import {
  expectPrune,
  pack,
  ROOT,
  RUNTIMES,
  SLOW_MS,
  succeed,
  useRuntime,
  work,
} from './support.ts';

const shelf = new Sandbox();
const unpacked = join(shelf.project, 'package');
const marketplace = join(unpacked, 'dist/claude-code');
let tarball = '';

beforeAll(async () => {
  [tarball] = await pack(['tforge'], join(shelf.root, 'tarball'));
  await succeed(shelf, 'tar', '-xf', tarball);
});
afterAll(() => shelf.dispose());

const plugin = (sandbox, ...args) => succeed(sandbox, CLAUDE, 'plugin', ...args);

/** Serves the tarball as npm's registry would. */
async function serveTarball(sandbox) {
  const bytes = readFileSync(tarball);
  const integrity = `sha512-${createHash('sha512').update(bytes).digest('base64')}`;
  const { name, version } = manifest;
  const server = createServer((request, response) => {
    if (request.url.endsWith('.tgz')) return void response.end(bytes);
    const dist = { tarball: `http://${request.headers.host}/tforge.tgz`, integrity };
    const versions = { [version]: { name, version, dist } };
    response.writeHead(request.url === '/tforge' ? 200 : 404, {
      'content-type': 'application/json',
    });
    response.end(JSON.stringify({ name, 'dist-tags': { latest: version }, versions }));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  const registry = `http://127.0.0.1:${server.address().port}/`;
  sandbox.write(join(sandbox.home, '.npmrc'), `registry=${registry}\n`);
  sandbox.env.npm_config_registry = registry;
}

/** What only `init` can bring is SQLite, and each command that needs it has to say so. */
async function expectWorkWithoutSqlite(sandbox) {
  const calls = [bash('tforge map find tax'), bash('tforge doctor')];
  const { shown, isTaught } = await work(sandbox, calls);
  const [map, doctor] = shown;
  expect(isTaught).toBe(false);
  expect(map).toMatch(/SQLite.*`tforge init`/);
  expect(doctor).toMatch(
    /ok +plugin +installed by Claude Code[\s\S]*ok +engine[\s\S]*warn +sqlite/,
  );
  await expectPrune(sandbox);
}

test.each([
  ['the package', unpacked, true],
  ['the main plugin', join(marketplace, 'tforge'), true],
  ['the classic plugin', join(marketplace, 'tforge-classic'), true],
  ["the package's marketplace", marketplace, false],
  ["the repository's marketplace", ROOT, false],
])("%s passes the client's strict validation", async (_, folder, isPlugin) => {
  const profile = isPlugin ? ['--profile', 'directory'] : [];
  expect(await plugin(shelf, 'validate', '--strict', ...profile, folder)).toContain('passed');
});

test('what is bundled comes with its licence', () => {
  const notices = filesUnder(unpacked).filter((file) => file.includes('licences'));
  const notice = (name) =>
    readFileSync(
      notices.find((file) => file.endsWith(name)),
      'utf8',
    );
  expect(notice('commander.txt')).toContain('Permission is hereby granted');
  expect(notice('unpdf.txt')).toMatch(/PDF\.js[\s\S]*Apache License/);
  expect(notice('node-html-markdown.txt')).toContain('Permission is hereby granted');
  const credits = notice('GRAMMARS.md').toLowerCase().replace('c#', 'csharp').replace('c++', 'cpp');
  for (const grammar of readdirSync(join(marketplace, 'tforge/runtime/codemap/grammars')))
    expect(credits).toMatch(new RegExp(`[|,] ${grammar.replace('.wasm', '')}[ ,]`));
  for (const folder of [unpacked, join(marketplace, 'tforge'), join(marketplace, 'tforge-classic')])
    expect(existsSync(join(folder, 'LICENSE'))).toBe(true);
});

describe.each(RUNTIMES)('on Node $node', { timeout: SLOW_MS }, (runtime) => {
  test('both plugins install from the marketplace folder', async () => {
    const sandbox = await shop();
    await useRuntime(sandbox, runtime);
    await plugin(sandbox, 'marketplace', 'add', marketplace);
    for (const name of ['tforge', 'tforge-classic'])
      await plugin(sandbox, 'install', `${name}@tforge`);
    await expectWorkWithoutSqlite(sandbox);
    sandbox.client = CLAUDE_WITHOUT_MODS;
    await work(sandbox, [], ['--permission-mode', 'default']);
  });

  test("the repository's marketplace installs the tarball, and init then takes over", async () => {
    const sandbox = await shop();
    await useRuntime(sandbox, runtime);
    await serveTarball(sandbox);
    await plugin(sandbox, 'install', 'tforge', '--marketplace', ROOT);
    await expectWorkWithoutSqlite(sandbox);

    sandbox.env.PATH = sandbox.env.PATH.replace(/^[^:]+:/, '');
    await sandbox.install();
    rmSync(join(sandbox.env.TFORGE_HOME, 'ledger'), { recursive: true });
    expect(await work(sandbox, [bash('tforge map find tax')])).toEqual({
      shown: [expect.stringContaining('src/price.ts')],
      isTaught: true,
    });
    expect(ledger(sandbox, 'start')).toHaveLength(1);
  });
});
