import {
  appendFileSync,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { TFORGE } from '@tf/bench';
import { describe, expect, test } from 'vitest';
import { count, filesUnder, runtimeFile, scratch } from '../support.ts';
import { doctor, init } from './drivers.ts';

const GROUP = '{ "hooks": [{ "type": "command", "command": "mine" }] } // my own hook';
const hooks = (event, item, first = '') =>
  `// my settings\n{\n${first}  "theme": "dark",\n  "hooks": {\n    "${event}": [\n      ${item}\n    ]\n  }\n}\n`;
const SERVERS =
  '{\n  "theme": "dark", // mine\n  "mcpServers": { "other": { "command": "other" } }\n}\n';
const TOML = '# my settings\ntheme = "dark" # why\n\n[mcp_servers.other]\ncommand = "other"\n';

/** For each install: the user's files, each with a text that tforge puts there and how many times. */
const INSTALLS = [
  [
    'codex',
    {
      '~/.codex/hooks.json': [hooks('PreToolUse', GROUP), 'hosts-hook', 4],
      '~/.codex/config.toml': [TOML, '[mcp_servers.tforge]', 1],
    },
  ],
  [
    'codex --project',
    {
      '.codex/hooks.json': [hooks('Stop', GROUP), 'hosts-hook', 4],
      '.codex/config.toml': [TOML, '[mcp_servers.tforge]', 1],
    },
  ],
  ['gemini', { '~/.gemini/settings.json': [hooks('BeforeTool', GROUP), 'tforge', 0] }],
  ['gemini --project', { '.gemini/settings.json': [hooks('BeforeTool', GROUP), 'hosts-hook', 4] }],
  ['opencode', { '~/.config/opencode/opencode.json': [SERVERS, 'tforge', 0] }],
  [
    'openclaw',
    {
      '~/.openclaw/openclaw.json': [
        "// mine\n{\n  theme: 'dark', // why\n  plugins: {\n    entries: { other: { enabled: true } },\n  },\n}\n",
        '"tforge"',
        2,
      ],
    },
  ],
  [
    'cursor',
    {
      '~/.cursor/hooks.json': [
        hooks('preToolUse', '{ "command": "mine" } // my own hook', '  "version": 1,\n'),
        'hosts-hook',
        3,
      ],
      '~/.cursor/mcp.json': [SERVERS, '"tforge"', 1],
    },
  ],
  ['agents-md', { 'AGENTS.md': ['# Notes\n\nKeep it dark.  \n', 'Working rules', 1] }],
];

const read = (file) => readFileSync(file, 'utf8');
const asSaved = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
const outsideData = (sandbox) =>
  filesUnder(sandbox.root).filter(
    (file) => !file.startsWith(sandbox.env.TFORGE_HOME) && !file.includes('newer'),
  );

/** Lays the files out as links into a folder of dotfiles, with a BOM and CRLF. */
function layOut(sandbox, files) {
  return Object.entries(files).map(([name, [text, mark, times]], index) => {
    const link = name.startsWith('~')
      ? join(sandbox.home, name.slice(2))
      : join(sandbox.project, name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(sandbox.write(`../dotfiles/${index}`, asSaved(text)), link);
    return { link, original: asSaved(text), mark, times };
  });
}

/** Installs from another build, which is then deleted, as `npx` may do. */
async function upgrade(sandbox, flags) {
  const newer = join(sandbox.root, 'newer');
  cpSync(dirname(TFORGE), newer, { recursive: true });
  appendFileSync(join(newer, 'claude-code/tforge/runtime/hosts.cjs'), '\n// newer\n');
  const { exitCode } = await sandbox.run('node', [
    join(newer, 'tforge.cjs'),
    'init',
    '--yes',
    '--agent',
    ...flags,
  ]);
  rmSync(newer, { recursive: true });
  expect(exitCode).toBe(0);
}

describe.each(INSTALLS)('%s', { timeout: 200_000 }, (command, files) => {
  const [agent, ...flags] = command.split(' ');
  const uninstall = (sandbox) => sandbox.tforge(['uninstall', '--yes', '--agent', agent, ...flags]);

  test('installed twice and upgraded, it is there once, and goes byte for byte', async () => {
    const sandbox = scratch();
    const laid = layOut(sandbox, files);
    const before = outsideData(sandbox);
    await init(sandbox, agent, ...flags);
    const once = outsideData(sandbox).map(read);
    expect(await doctor(sandbox, agent)).toMatchObject({ ok: true });
    await init(sandbox, agent, ...flags);
    await upgrade(sandbox, [agent, ...flags]);
    expect(outsideData(sandbox).map(read)).toEqual(once);
    if (agent !== 'agents-md')
      expect(read(runtimeFile(sandbox, 'hosts.cjs'))).toContain('// newer');
    for (const { link, mark, times } of laid) expect(count(read(link), mark)).toBe(times);

    await uninstall(sandbox);
    for (const { link, original } of laid)
      expect([read(link), lstatSync(link).isSymbolicLink()]).toEqual([original, true]);
    expect(outsideData(sandbox)).toEqual(before);
    expect(existsSync(runtimeFile(sandbox, ''))).toBe(false);
  });

  test("the user's later edits outlive an upgrade and the uninstall", async () => {
    const sandbox = scratch();
    const laid = layOut(sandbox, files);
    await init(sandbox, agent, ...flags);
    for (const { link } of laid) writeFileSync(link, read(link).replace('dark', 'light'));
    await init(sandbox, agent, ...flags);
    for (const { link, mark, times } of laid) expect(count(read(link), mark)).toBe(times);
    await uninstall(sandbox);
    // A list that was on one line stays on several.
    const words = (text) => text.replace(/[ \r\n]/g, '');
    for (const { link, original } of laid)
      expect(words(read(link))).toBe(words(original.replace('dark', 'light')));
  });

  test('on a clean machine it leaves no file or folder behind', async () => {
    const sandbox = scratch();
    await init(sandbox, agent, ...flags);
    expect(outsideData(sandbox)).not.toEqual([]);
    await uninstall(sandbox);
    const { stdout } = await sandbox.run('ls', ['-A', sandbox.project, sandbox.home]);
    expect(stdout.split('\n').filter((line) => line && !line.endsWith(':'))).toEqual(['tforge']);
  });
});

test('with its programs gone, every hook still ends well, and doctor says why', async () => {
  const sandbox = scratch();
  await init(sandbox, 'gemini');
  const { hooks } = JSON.parse(
    read(join(sandbox.home, '.gemini/extensions/tforge/hooks/hooks.json')),
  );
  const { command } = hooks.BeforeTool[0].hooks[0];
  rmSync(runtimeFile(sandbox, 'hosts.cjs'));
  for (const PATH of [sandbox.env.PATH, sandbox.project])
    expect(
      await sandbox.run('/bin/bash', ['-c', command], { input: '{}', env: { PATH } }),
    ).toMatchObject({ exitCode: 0, stdout: '' });
  expect(await doctor(sandbox, 'gemini')).toMatchObject({
    ok: false,
    engine: expect.stringContaining('hosts.cjs is missing'),
  });
});
