import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { skillText } from '@tf/agents-md';
import { claudeCodeAdapter } from '@tf/claude-code';
import { defaultConfig } from '@tf/engine';
import { supportTable } from '@tf/host';
import { expect, test } from 'vitest';
import { HOSTS } from '../../src/hosts/list.ts';
import { runtimeFile, scratch } from '../support.ts';
import { init } from './drivers.ts';

const fromRoot = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

test('plain init finds the agents, goes on past a broken one, and writes nothing in the project', async () => {
  const sandbox = scratch();
  sandbox.env.PATH = sandbox.env.PATH.slice(sandbox.env.PATH.indexOf(':') + 1);
  const broken = sandbox.write(
    join(sandbox.home, '.codex', 'config.toml'),
    'model = "a"\nmodel = "b"\n',
  );
  sandbox.write(join(sandbox.home, '.cursor', 'argv.json'), {});
  sandbox.write(join(sandbox.home, '.config', 'opencode', 'opencode.json'), {});
  const { stderr, exitCode } = await sandbox.tforge(['init', '--yes']);
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining(`${broken}:2 is not valid TOML`)]);
  expect([readdirSync(join(sandbox.home, '.codex')), readdirSync(sandbox.project)]).toEqual([
    ['config.toml'],
    [],
  ]);

  const agents = async () => {
    const { checks } = JSON.parse((await sandbox.tforge(['doctor', '--json'])).stdout);
    return checks
      .filter(({ name, status }) => name === 'engine' && status === 'ok')
      .map(({ agent }) => agent);
  };
  expect(await agents()).toEqual(expect.arrayContaining(['opencode', 'cursor']));
  await sandbox.tforge(['uninstall', '--yes', '--agent', 'cursor']);
  expect(await agents()).toContain('opencode');
  await sandbox.tforge(['uninstall', '--yes']);
  expect(existsSync(runtimeFile(sandbox, ''))).toBe(false);
});

test("a project's init and uninstall leave what all projects share alone", async () => {
  const sandbox = scratch();
  sandbox.env.PATH = sandbox.env.PATH.slice(sandbox.env.PATH.indexOf(':') + 1);
  const config = sandbox.write(join(sandbox.home, '.openclaw', 'openclaw.json'), '{}');
  const { stdout } = await sandbox.tforge(['init', '--project', '--dry-run']);
  expect(stdout).toContain('OpenClaw has no install for one project');
  expect(stdout).not.toContain(config);
  await init(sandbox, 'openclaw');
  await sandbox.tforge(['uninstall', '--project', '--yes']);
  expect(readFileSync(config, 'utf8')).toContain('tforge');
  expect(existsSync(runtimeFile(sandbox, 'hosts.cjs'))).toBe(true);
});

test('the config printed for any MCP client starts a server', async () => {
  const sandbox = scratch();
  const [json] = /^ {2}\{[\s\S]+^ {2}\}/m.exec(await init(sandbox, 'mcp'));
  const { command, args } = JSON.parse(json).mcpServers.tforge;
  const params = {
    protocolVersion: '2025-11-25',
    capabilities: {},
    clientInfo: { name: 'test', version: '1' },
  };
  const input = `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params })}\n`;
  const { stdout } = await sandbox.run(
    'sh',
    ['-c', '(cat; sleep 3) | "$@"', 'sh', command, ...args],
    { input },
  );
  expect(JSON.parse(stdout).result.capabilities.tools).toBeDefined();
});

const unpadded = (table) => table.replace(/ +\|/g, ' |').replace(/-{3,}/g, '---');

// `vitest -u` writes these two anew.
test('the skill that `npx skills add` finds is the one that init writes', () =>
  expect(skillText(defaultConfig())).toMatchFileSnapshot(fromRoot('skills/tforge/SKILL.md')));

test("the table in the docs is made from the adapters' own declarations", () => {
  const docs = readFileSync(fromRoot('docs/hosts.md'), 'utf8');
  const table = `<!-- features -->\n${supportTable([claudeCodeAdapter, ...HOSTS])}\n<!-- /features -->`;
  return expect(
    docs.replace(/<!-- features -->[\s\S]*<!-- \/features -->/, (old) =>
      unpadded(old) === table ? old : table,
    ),
  ).toMatchFileSnapshot(fromRoot('docs/hosts.md'));
});
