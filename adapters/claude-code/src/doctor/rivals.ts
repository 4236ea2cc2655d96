import { readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { type JsonObject, valueAt } from '@tf/store';
import * as z from 'zod/mini';
import { settingAt } from '../settings.ts';

const KNOWN = /\b(rtk|token-?forge|thin-?window|token[-_]savior|headroom|context-mode)\b/i;
const REWRITES = /updatedToolOutput/;
const MAX_SCRIPT_BYTES = 2_000_000;

const groupsSchema = z.array(
  z.object({
    matcher: z.optional(z.string()),
    hooks: z.array(
      z.object({ command: z.optional(z.string()), args: z.optional(z.array(z.string())) }),
    ),
  }),
);

function rewritesOutput(word: string, cwd: string): boolean {
  const path = word
    .replace(/^(~|\$\{?HOME\}?)/, homedir())
    .replace(/^\$\{?CLAUDE_PROJECT_DIR\}?/, cwd);
  try {
    const file = resolve(cwd, path);
    return statSync(file).size <= MAX_SCRIPT_BYTES && REWRITES.test(readFileSync(file, 'utf8'));
  } catch {
    // Most words of a command are not files.
    return REWRITES.test(word);
  }
}

function rivalHooks(layer: JsonObject, event: string, cwd: string): string[] {
  const groups = groupsSchema.safeParse(valueAt(layer, ['hooks', event])).data ?? [];
  return groups
    .filter(({ matcher }) => !matcher || /Bash|\*/.test(matcher))
    .flatMap(({ hooks }) => hooks)
    .flatMap(({ command = '', args = [] }) => {
      const words = [...(command.match(/("[^"]*"|'[^']*'|\S)+/g) ?? []), ...args];
      const known = KNOWN.exec(words.join(' '))?.[0];
      if (known) return [known];
      const isRival = words.some((word) => rewritesOutput(word.replace(/["']/g, ''), cwd));
      return isRival ? [`a ${event} hook in your settings`] : [];
    });
}

/** Other tools that shorten the same shell output: known ones by name, others by what they reply. */
export function findRivals(settings: readonly JsonObject[], cwd: string): string[] {
  const plugins = settings
    .flatMap((layer) => Object.keys(valueAt(layer, ['enabledPlugins']) ?? {}))
    .filter((id) => KNOWN.test(id) && settingAt(settings, 'enabledPlugins', id) === true);
  const hooks = settings.flatMap((layer) =>
    ['PreToolUse', 'PostToolUse'].flatMap((event) => rivalHooks(layer, event, cwd)),
  );
  return [...new Set([...plugins, ...hooks])];
}
