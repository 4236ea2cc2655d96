import { cpSync, existsSync, readdirSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bash, noisyScript, type Sandbox } from '@tf/bench';
import { execa } from 'execa';
import { expect } from 'vitest';
import { bigReads, EAGER, idle, isPruned, mishaps, results, whole } from '../support.ts';

export const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));
export const PNPM = ['exec', '--yes', '--', 'pnpm@10.34.9'];
/** On Node 20 an install compiles SQLite. */
export const SLOW_MS = 20 * 60_000;

/** Each Node with the npm that it comes with. */
export const RUNTIMES = [
  { node: 20, npm: 10 },
  { node: 24, npm: 11 },
];

/** Runs a program in the sandbox, which has to succeed, and returns what it printed. */
export async function succeed(sandbox: Sandbox, file: string, ...args: string[]) {
  const { failed, message, stdout } = await sandbox.run(file, args, { timeoutMs: SLOW_MS });
  if (failed) throw new Error(message);
  return stdout;
}

/** Lets npm in the clean HOME reach the registry that this machine uses, and no other setting in. */
export async function allowRegistry(sandbox: Sandbox) {
  for (const key of ['registry', 'cafile', 'https-proxy']) {
    const { stdout } = await execa('npm', ['config', 'get', key]);
    if (stdout !== 'null') sandbox.env[`npm_config_${key.replace('-', '_')}`] = stdout;
  }
  Object.assign(sandbox.env, { npm_config_audit: 'false', npm_config_update_notifier: 'false' });
}

/** Makes that Node and that npm the sandbox's. The first use downloads them. */
export async function useRuntime(sandbox: Sandbox, { node, npm }) {
  const folder = join(ROOT, 'node_modules/.cache/runtimes', String(node));
  const bin = join(folder, 'node_modules/.bin');
  if (!existsSync(join(bin, 'npm')))
    await execa('npm', ['install', '--prefix', folder, `node@${node}`, `npm@${npm}`]);
  sandbox.env.PATH = `${bin}${delimiter}${sandbox.env.PATH}`;
  const header = readdirSync(folder, { recursive: true }).find((file) =>
    file.endsWith(join('include', 'node', 'node.h')),
  );
  if (header) sandbox.env.npm_config_nodedir = join(folder, dirname(header), '../..');
  expect(await succeed(sandbox, 'node', '--version')).toMatch(new RegExp(`^v${node}\\.`));
}

/** Packs the built packages that the filter names, as a release does, and returns the tarballs. */
export async function pack(filters: string[], folder: string) {
  const chosen = filters.map((filter) => `--filter=${filter}`);
  await execa('npm', [...PNPM, ...chosen, 'pack', '--pack-destination', folder], { cwd: ROOT });
  return readdirSync(folder).map((name) => join(folder, name));
}

/** A repository with the checkout's files as they are now, committed or not, and nothing built. */
export async function copyCheckout(sandbox: Sandbox, folder: string) {
  const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const { stdout } = await execa('git', listing, { cwd: ROOT });
  for (const file of stdout.split('\0').filter((one) => one && existsSync(join(ROOT, one))))
    cpSync(join(ROOT, file), join(folder, file));
  const git = ['-C', folder, '-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
  for (const args of [
    ['init', '-b', 'main'],
    ['add', '.'],
    ['commit', '-m', 'Copy'],
  ])
    await succeed(sandbox, 'git', ...git, ...args);
}

const TOOLS = ['--allowedTools', 'Bash,mcp__plugin_tforge_tf'];

/** A session of the real client that must have its output shortened. Gives what it was sent. */
export async function work(sandbox: Sandbox, calls: object[] = [], flags: string[] = []) {
  sandbox.write('noisy.js', noisyScript(200));
  const script = [...calls, bash('node noisy.js')].map((one) => [one]);
  const model = await sandbox.serve({ main: script });
  await sandbox.prompt('go', [...TOOLS, ...flags]);
  const shown = results(model.sent().at(-1));
  expect(shown.pop()).toContain('[tforge: 199 lines cut');
  return { shown, isTaught: whole(model.sent()[0]).includes('`tforge read NAME') };
}

export async function expectPrune(sandbox: Sandbox) {
  sandbox.write(join(sandbox.env.TFORGE_HOME, 'config.json'), EAGER);
  const model = await sandbox.serve({ main: [...bigReads(sandbox, 10), ...idle(4)] });
  await sandbox.prompt('go', TOOLS);
  expect([isPruned(model.sent().at(-1)), mishaps(model)]).toEqual([true, []]);
}
