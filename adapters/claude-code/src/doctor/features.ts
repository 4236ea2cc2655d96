import { join } from 'node:path';
import type { Check, Config } from '@tf/engine';
import type { JsonObject } from '@tf/store';
import { isStashReadable } from '../read-rules.ts';
import { featuresIn } from '../session.ts';
import { settingAt } from '../settings.ts';
import { transcriptFolder } from '../stashes.ts';
import type { Client } from './client.ts';

interface Obstacle {
  features: string[];
  detail: string;
  applies(settings: readonly JsonObject[], cwd: string): boolean;
}

const variable = (settings: readonly JsonObject[], name: string): string =>
  String(settingAt(settings, 'env', name) ?? process.env[name] ?? '');

const OBSTACLES: Obstacle[] = [
  {
    features: ['prune'],
    detail: "Claude Code's auto-compaction is off, and a prune is made through it",
    applies: (settings) =>
      settingAt(settings, 'autoCompactEnabled') === false ||
      ['DISABLE_AUTO_COMPACT', 'DISABLE_COMPACT'].some((name) =>
        /^(1|true)$/i.test(variable(settings, name)),
      ),
  },
  {
    features: ['prune', 'compaction'],
    detail: `a Read rule covers ${join('~', '.claude', 'projects')}, so the agent could not fetch a cut back`,
    applies: (_, cwd) => !isStashReadable(join(transcriptFolder(), 'project', 'session'), cwd),
  },
  {
    features: ['lean'],
    detail: 'ENABLE_TOOL_SEARCH is off, so no tool is deferred; skills are still listed by name',
    applies: (settings) => /^(0|false)$/i.test(variable(settings, 'ENABLE_TOOL_SEARCH')),
  },
];

const WITHOUT_MODS: Record<string, string> = {
  compaction: 'live for commands that succeed; replacing a failure needs mods',
  lean: '`tforge lean LEVEL` can slim it through settings instead',
};

/** Which features are live on this client, and why any is not. */
export function checkFeatures(
  client: Client,
  config: Config,
  settings: readonly JsonObject[],
  cwd: string,
): Check[] {
  return featuresIn(client.mode, config).map(({ name, obstacle }): Check => {
    const remark = client.mode === 'classic' ? WITHOUT_MODS[name] : undefined;
    if (obstacle === 'config')
      return { name, status: 'off', detail: 'switched off; see `tforge config`' };
    if (obstacle === 'mods') {
      return {
        name,
        status: 'off',
        detail: `needs mods: ${client.reason}${remark ? `. ${remark}` : ''}`,
      };
    }
    const found = OBSTACLES.find(
      (one) => one.features.includes(name) && one.applies(settings, cwd),
    );
    if (found) return { name, status: 'warn', detail: found.detail };
    return {
      name,
      status: 'ok',
      detail: remark ?? (name === 'lean' ? `live (${config.lean})` : 'live'),
    };
  });
}
