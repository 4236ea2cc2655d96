import { join } from 'node:path';
import { type Check, PLAIN_HOST } from '@tf/engine';
import {
  checked,
  type Host,
  hookCommand,
  hookEntries,
  hookGroups,
  leanSettings,
  mcpServer,
  type Site,
  wholeFile,
} from '@tf/host';
import { parseSettings, readText, valueAt } from '@tf/store';
import { geminiHome } from '@tf/transcripts';
import manifest from '../package.json' with { type: 'json' };
import { isReplaceable, outputOf } from './output.ts';
import { obstacleToRead } from './tail-call.ts';

const EVENTS = {
  BeforeAgent: undefined,
  BeforeTool: '^(run_shell_command|write_file|replace)$',
  AfterTool: '^(run_shell_command|read_file|write_file|replace|mcp_.+)$',
  AfterAgent: undefined,
};

const settingsOf = ({ scope, cwd }: Pick<Site, 'scope' | 'cwd'>): string =>
  join(scope === 'user' ? geminiHome() : join(cwd, '.gemini'), 'settings.json');

const settingIn = (file: string, ...path: string[]) =>
  valueAt(parseSettings(readText(file) ?? '', file, true), path);

function checkSwitches(site: Site): Check[] {
  const files = [settingsOf({ ...site, scope: 'project' }), settingsOf({ ...site, scope: 'user' })];
  const decider = files.find((file) => settingIn(file, 'hooksConfig', 'enabled') !== undefined);
  if (decider && settingIn(decider, 'hooksConfig', 'enabled') === false)
    return [checked('hooks', 'fail', `"hooksConfig.enabled" is false in ${decider}`)];
  const enablement = join(geminiHome(), 'extensions', 'extension-enablement.json');
  const overrides = [settingIn(enablement, 'tforge', 'overrides') ?? []].flat().map(String);
  const here = `${site.cwd.replaceAll('\\', '/')}/`;
  const last = overrides.findLast((rule) => here.includes(rule.replace(/^!?\/?|\*$/g, '')));
  if (site.scope === 'user' && last?.startsWith('!'))
    return [
      checked('hooks', 'fail', 'the extension is disabled: `gemini extensions enable tforge`'),
    ];
  const obstacle = obstacleToRead(site.cwd);
  const why = `nothing is shortened here: ${obstacle} could keep read_file from tforge's stash`;
  return obstacle ? [checked('results', 'warn', why)] : [];
}

export const geminiHost: Host = {
  name: 'gemini',
  title: 'Gemini CLI',
  support: {
    basis: 'run: 0.72.0',
    features: {
      rules: true,
      compaction: true,
      guards: { only: 'all but re-reads, since a hook cannot see what is still in context' },
      prune: { not: '`BeforeModel` is given the text of messages, and no tool results' },
      lean: { only: 'on request, through its settings: `tforge lean LEVEL --settings`' },
      briefs: true,
      recall: true,
      mcp: true,
      usage: true,
    },
  },
  signs: () => ({ programs: ['gemini'], paths: [join(geminiHome(), 'settings.json')] }),
  entries(site) {
    const handler = {
      name: 'tforge',
      command: hookCommand(site.runtime, 'gemini'),
      timeout: 10_000,
    };
    const [hooks, server] = [hookGroups(handler, EVENTS), mcpServer(site.runtime)];
    if (site.scope === 'project') {
      // Only a user can have extensions.
      const file = settingsOf(site);
      return [
        ...hookEntries(file, hooks),
        { file, kind: 'own', path: ['mcpServers', 'tforge'], value: server },
      ];
    }
    const folder = join(geminiHome(), 'extensions', 'tforge');
    const { version, description } = manifest;
    const lists = Object.entries(hooks).map(([event, group]) => [event, [group]]);
    return [
      wholeFile(join(folder, 'gemini-extension.json'), {
        name: 'tforge',
        version,
        description,
        mcpServers: { tforge: server },
      }),
      wholeFile(join(folder, 'hooks', 'hooks.json'), { hooks: Object.fromEntries(lists) }),
    ];
  },
  leanEntries: (site, level) =>
    leanSettings({ file: settingsOf(site) }, level, {
      on: { 'context.includeDirectoryTree': false },
      balanced: { 'general.topicUpdateNarration': false },
      max: { 'general.plan.enabled': false },
      ultra: { 'skills.enabled': false },
    }),
  check: checkSwitches,
  runs: 'hooks',
  activity: () => ({ folder: join(geminiHome(), 'tmp'), pattern: '*/chats/session-*' }),
  replay: {
    agent: 'gemini',
    folders: () => [join(geminiHome(), 'tmp')],
    profile: {
      ...PLAIN_HOST,
      rulesFrameChars: '<hook_context></hook_context>'.length,
      stashFolder: ({ project, sessionId }) =>
        `/home/user/.gemini/tmp/${project}/tforge/${sessionId}`,
      outputOf: (call, { text, isError, isOpaque }) =>
        isReplaceable(call) && !isOpaque && (!isError || call.action.kind === 'shell')
          ? outputOf(call, text)
          : undefined,
      isBlindToContext: true,
    },
  },
};
