import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PROFILES } from '@tf/kit';
import ts from 'typescript';
import { inSandbox, type Sandbox, TFORGE } from '../../harness/sandbox.ts';
import { tforge } from '../timing.ts';
import { startPluginHost } from './cases/line-client.ts';

const PROTOCOL = new URL('../../../../adapters/claude-code/src/protocol.ts', import.meta.url);

/** Where `init` puts each host's hooks, from the home folder. */
const HOOK_FILES = {
  codex: '.codex/hooks.json',
  gemini: '.gemini/extensions/tforge/hooks/hooks.json',
  cursor: '.cursor/hooks.json',
};

/** The commands below some words, as the help that is made from the command tables lists them. */
async function commands(sandbox: Sandbox, words: string[] = []): Promise<string[]> {
  const { stdout } = await tforge(sandbox, [...words, '--help']);
  const listed = [...(stdout.split(/^Commands:$/m)[1] ?? '').matchAll(/^ {2}([a-z][\w-]*)(.*)/gm)];
  const found: string[] = [];
  for (const [, name = '', usage = ''] of listed.filter(([, name]) => name !== 'help')) {
    // A group takes no argument of its own, and only the top level has groups.
    const mayBeGroup = words.length === 0 && !/^(?: \[options\])? [<[](?!options)/.test(usage);
    const below = mayBeGroup ? await commands(sandbox, [name]) : [];
    found.push(...(below.length > 0 ? below : [[...words, name].join(' ')]));
  }
  return found;
}

async function hooks(sandbox: Sandbox): Promise<string[]> {
  const eventsIn = (host: string, file: string) =>
    Object.keys(JSON.parse(readFileSync(file, 'utf8')).hooks).map((one) => `hook ${host} ${one}`);
  const classic = join(dirname(TFORGE), 'claude-code/tforge-classic/hooks/hooks.json');
  const found = eventsIn('claude-code', classic);
  for (const [host, file] of Object.entries(HOOK_FILES)) {
    await tforge(sandbox, ['init', '--agent', host, '--yes']);
    found.push(...eventsIn(host, join(sandbox.home, file)));
  }
  const plugins = startPluginHost(sandbox);
  found.push(...JSON.parse((await plugins.ask('list', [])).stdout));
  await plugins.close();
  return found;
}

/** What Claude Code's mod can ask of the bridge. */
const bridgeMethods = (): string[] =>
  ts
    .createSourceFile('protocol.ts', readFileSync(PROTOCOL, 'utf8'), ts.ScriptTarget.Latest)
    .statements.flatMap((one) => (ts.isInterfaceDeclaration(one) ? [...one.members] : []))
    .flatMap((one) => (ts.isMethodSignature(one) && ts.isIdentifier(one.name) ? one.name.text : []))
    .map((method) => `bridge ${method}`);

/** Every command, hook and MCP tool that the product has. */
export const inventory = (): Promise<string[]> =>
  inSandbox(async (sandbox) => [
    'tforge',
    ...(await commands(sandbox)),
    ...(await hooks(sandbox)),
    ...bridgeMethods(),
    ...Object.keys({ ...PROFILES.default, ...PROFILES.full }).map((name) => `mcp ${name}`),
  ]);
