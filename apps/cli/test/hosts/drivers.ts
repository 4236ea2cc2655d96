import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, codeMode, noisyScript } from '@tf/bench';
import { scratch } from '../support.ts';

export async function init(sandbox, agent, ...flags) {
  const outcome = await sandbox.tforge(['init', '--agent', agent, '--yes', ...flags]);
  if (outcome.failed) throw new Error(outcome.stderr);
  return outcome.stdout;
}

export async function doctor(sandbox, agent) {
  const { stdout } = await sandbox.tforge(['doctor', '--json', '--agent', agent]);
  const { ok, checks } = JSON.parse(stdout);
  return {
    ok,
    ...Object.fromEntries(checks.map((one) => [one.name, `${one.status}: ${one.detail}`])),
  };
}

/** Does what the user does under "Hooks need review", for the hooks of this sandbox. */
export async function trustHooks(sandbox) {
  const messages = [
    { id: 1, method: 'initialize', params: { clientInfo: { name: 'test', version: '1' } } },
    { method: 'initialized' },
    { id: 2, method: 'hooks/list', params: { cwds: [sandbox.project] } },
  ];
  const script = `
    const server = require('node:child_process').spawn('codex', ['app-server']);
    server.stdin.write(${JSON.stringify(messages.map((one) => `${JSON.stringify(one)}\n`).join(''))});
    require('node:readline').createInterface(server.stdout).on('line', (line) => {
      if (JSON.parse(line).id === 2) server.stdin.end(), console.log(line);
    });`;
  const { result } = JSON.parse((await sandbox.run('node', ['-e', script])).stdout);
  for (const { key, currentHash } of result.data[0].hooks) {
    const table = `\n[hooks.state.${JSON.stringify(key)}]\ntrusted_hash = "${currentHash}"\n`;
    appendFileSync(join(sandbox.home, '.codex', 'config.toml'), table);
  }
}

function mergeInto(sandbox, file, settings) {
  const path = join(sandbox.home, file);
  sandbox.write(path, { ...JSON.parse(readFileSync(path, 'utf8')), ...settings });
}

const codex = (flags) => ({
  host: 'codex',
  prepare: trustHooks,
  run: (sandbox, prompt, ...more) =>
    sandbox.run('codex', [
      'exec',
      '--skip-git-repo-check',
      '-s',
      'workspace-write',
      ...flags,
      ...more,
      prompt,
    ]),
  setRules(sandbox, { forbid, ask, allow }) {
    const rules = Object.entries({ forbidden: forbid, prompt: ask, allow }).map(
      ([decision, words]) =>
        `prefix_rule(pattern = ${JSON.stringify(words.split(' '))}, decision = "${decision}")\n`,
    );
    sandbox.write(join(sandbox.home, '.codex', 'rules', 'default.rules'), rules.join(''));
  },
});

export const script = (cmd, options = {}) =>
  codeMode(
    `const r = await tools.exec_command(${JSON.stringify({ cmd, ...options })}); text(r.output); text("exit " + r.exit_code);`,
  );

/** How to run each real host, and how its model calls a command, reads a file and calls `read`. */
export const DRIVERS = {
  'Codex in code mode': {
    ...codex([]),
    shell: script,
    read: (path) => script(`cat '${path}'`),
    mcpRead: (input) => codeMode(`text(await tools.mcp__tforge__read(${JSON.stringify(input)}))`),
    failure: 'exit 3',
  },
  'Codex with direct tools': {
    ...codex(['-m', 'gpt-5.5']),
    shell: (cmd) => call('exec_command', { cmd }),
    read: (path) => call('exec_command', { cmd: `cat '${path}'` }),
    mcpRead: (input) => call('mcp__tforge.read', input),
    failure: 'Process exited with code 3',
  },
  'Gemini CLI': {
    host: 'gemini',
    prepare(sandbox) {
      sandbox.write(join(sandbox.home, '.gemini', 'trustedFolders.json'), {
        [sandbox.project]: 'TRUST_FOLDER',
      });
      const policy = `[[rule]]\ntoolName = "run_shell_command"\ncommandPrefix = ["node build-ok.js", "node build-bad.js"]\ndecision = "allow"\npriority = 100
[[rule]]\nmcpName = "tforge"\ntoolName = "read"\ndecision = "allow"\npriority = 100\n`;
      sandbox.write(join(sandbox.home, '.gemini', 'policies', 'usual.toml'), policy);
    },
    run: (sandbox, prompt, ...more) =>
      sandbox.run('gemini', ['-m', 'gemini-3.8-flash', ...more, '-p', prompt]),
    setRules(sandbox, { forbid, ask, allow }) {
      const rules = Object.entries({ deny: forbid, ask_user: ask, allow }).map(
        ([decision, prefix]) =>
          `[[rule]]\ntoolName = "run_shell_command"\ncommandPrefix = "${prefix}"\ndecision = "${decision}"\npriority = 200\n`,
      );
      sandbox.write(join(sandbox.home, '.gemini', 'policies', 'mine.toml'), rules.join(''));
    },
    shell: (command) => call('run_shell_command', { command }),
    read: (file_path) => call('read_file', { file_path }),
    mcpRead: (input) => call('mcp_tforge_read', input),
    failure: 'Exit Code: 3',
  },
  OpenCode: {
    host: 'opencode',
    prepare() {},
    run: (sandbox, prompt, ...more) =>
      sandbox.run('opencode', ['run', ...more, prompt], { timeoutMs: 150_000 }),
    setRules: (sandbox, { forbid, ask, allow }) =>
      mergeInto(sandbox, '.config/opencode/opencode.json', {
        permission: {
          bash: { '*': 'deny', [`${forbid}*`]: 'deny', [`${ask}*`]: 'ask', [`${allow}*`]: 'allow' },
        },
      }),
    shell: (command) => call('bash', { command }),
    read: (filePath) => call('read', { filePath }),
    mcpRead: (input) => call('tforge_read', input),
    failure: 'error: the build broke',
  },
};

/** A real host on the scripted model, in a project with a noisy build that passes and one that fails. */
export async function hosted(driver, main, { agent = driver.host, config } = {}) {
  const sandbox = await scratch().addHost(driver.host);
  sandbox.write('build-ok.js', noisyScript(300));
  sandbox.write('build-bad.js', noisyScript(300, 3));
  if (config) sandbox.write(join(sandbox.env.TFORGE_HOME, 'config.json'), config);
  const model = await sandbox.serve({ main: typeof main === 'function' ? main(sandbox) : main });
  if (agent) await init(sandbox, agent);
  await driver.prepare(sandbox);
  return { sandbox, model };
}
