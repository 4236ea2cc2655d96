import { TERSE_LEVELS } from '@tf/guards';
import * as z from 'zod/mini';
import { codemap } from './sections/codemap.ts';
import { compaction } from './sections/compaction.ts';
import { dashboard } from './sections/dashboard.ts';
import { forge } from './sections/forge.ts';
import { guards } from './sections/guards.ts';
import { distill, router } from './sections/kit.ts';
import { leaveAlone } from './sections/leave-alone.ts';
import { memory } from './sections/memory.ts';
import { meter } from './sections/meter.ts';
import { prune } from './sections/prune.ts';
import { tools } from './sections/tools.ts';
import { atLeast, inProject, list, projectKeys, setting, toggle } from './setting.ts';

export const LEAN_LEVELS = ['off', 'on', 'balanced', 'max', 'ultra'] as const;
export type LeanLevel = (typeof LEAN_LEVELS)[number];

export const configSchema = z.strictObject({
  $schema: inProject(z.optional(z.string())),
  enabled: inProject(toggle('Whether tforge does anything at all.')),
  lean: inProject(
    setting(z.enum(LEAN_LEVELS), 'balanced', "How much of the host's fixed prefix is slimmed."),
  ),
  keepSkills: inProject(
    list('Built-in skills that keep their description at `balanced` and `max`.'),
  ),
  rules: inProject(toggle('Whether the working rules are added to the context.')),
  terse: inProject(setting(z.enum(TERSE_LEVELS), 'lite', 'How short the rules ask replies to be.')),
  shortCache: toggle(
    'Whether Claude Code asks for the cheaper 5-minute cache while pauses are rare.',
    false,
  ),
  notice: toggle('Whether a session opens with a line that says tforge is active.'),
  compaction,
  guards,
  leaveAlone,
  prune,
  meter,
  codemap,
  memory,
  forge,
  tools,
  distill,
  router,
  dashboard,
  autoClean: toggle('Whether `gc` runs by itself, once a day.'),
  keepDays: setting(atLeast(1), 30, 'Days that undo records, caches and what `exec` cut are kept.'),
  historyDays: setting(atLeast(1), 400, 'Days that briefs and records of past sessions are kept.'),
});

export type Config = z.output<typeof configSchema>;

/** The keys that a project's file may set. */
export const PROJECT_KEYS: readonly string[] = projectKeys(configSchema.shape);

export const defaultConfig = (): Config => configSchema.parse({});

export const configJsonSchema = () => z.toJSONSchema(configSchema, { io: 'input' });
