import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Check, PLAIN_HOST } from '@tf/engine';
import {
  checked,
  type Host,
  hookCommand,
  hookEntries,
  hookGroups,
  isOnPath,
  leanSettings,
  mcpServer,
  type Site,
} from '@tf/host';
import { codexHome } from '@tf/transcripts';
import { mayMatch, readRules } from './approvals.ts';
import { outputOf, partsIn } from './output.ts';
import { hasPosixShell } from './rewrite.ts';
import { checkTrust, listHooks } from './trust.ts';

const folderOf = ({ scope, cwd }: Site) => (scope === 'user' ? codexHome() : join(cwd, '.codex'));
const configOf = (site: Site) => ({
  file: join(folderOf(site), 'config.toml'),
  format: 'toml' as const,
});
const ARCHIVE = 'archived_sessions';

const EVENTS = {
  SessionStart: undefined,
  SubagentStart: undefined,
  PreToolUse: '^(Bash|apply_patch)$',
  Stop: undefined,
};

function checkFilter(cwd: string): Check[] {
  const none = (why: string) => [checked('filter', 'warn', `no output is shortened: ${why}`)];
  if (!hasPosixShell()) return none('the filter needs Bash or Zsh');
  const rules = readRules(cwd);
  if ('opaque' in rules) return none(`the rules in ${rules.opaque} are more than plain lists`);
  return rules.patterns.some((pattern) => mayMatch(pattern, ''))
    ? none('one of your rules covers a whole shell')
    : [];
}

export const codexHost: Host = {
  name: 'codex',
  title: 'Codex',
  support: {
    basis: 'run: 0.177.4',
    features: {
      rules: true,
      compaction: {
        only: 'listed commands that none of your approval rules matches, not on Windows',
      },
      guards: { only: 'notes in patches; re-reads and folds where a command is filtered' },
      prune: { not: 'no hook can see or edit the history' },
      lean: { only: 'on request, through its settings: `tforge lean LEVEL --settings`' },
      briefs: true,
      recall: true,
      mcp: true,
      usage: true,
    },
  },
  signs: () => ({ programs: ['codex'], paths: [codexHome()] }),
  entries(site) {
    const handler = { command: hookCommand(site.runtime, 'codex'), timeout: 10 };
    return [
      ...hookEntries(join(folderOf(site), 'hooks.json'), hookGroups(handler, EVENTS)),
      {
        ...configOf(site),
        kind: 'own',
        path: ['mcp_servers', 'tforge'],
        value: mcpServer(site.runtime),
      },
    ];
  },
  leanEntries: (site, level) =>
    leanSettings(configOf(site), level, {
      on: { 'features.apps': false },
      balanced: { 'agents.enabled': false },
      max: { 'features.goals': false, 'skills.include_instructions': false },
      ultra: { 'features.view_image': false, web_search: 'disabled' },
    }),
  async check({ cwd, runtime }) {
    const listed = isOnPath('codex') ? await listHooks(cwd) : undefined;
    return [checkTrust(listed, hookCommand(runtime, 'codex')), ...checkFilter(cwd)];
  },
  runs: 'hooks',
  activity: () => ({ folder: join(codexHome(), 'sessions'), pattern: '**/rollout-*' }),
  isGone: (transcript) =>
    [transcript, join(codexHome(), ARCHIVE, basename(transcript))]
      .flatMap((file) => [file, `${file}.zst`])
      .every((file) => !existsSync(file)),
  replay: {
    agent: 'codex',
    folders: () => ['sessions', ARCHIVE].map((name) => join(codexHome(), name)),
    profile: {
      ...PLAIN_HOST,
      stashFolder: ({ sessionId }) => `/home/user/.local/share/tforge/sessions/codex/${sessionId}`,
      outputOf,
      partsIn,
    },
  },
};
