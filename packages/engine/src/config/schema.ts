import { TERSE_LEVELS } from '@tf/guards';
import { MIN_KEEP_REQUESTS } from '@tf/prune';
import * as z from 'zod/mini';

export const LEAN_LEVELS = ['off', 'on', 'balanced', 'max', 'ultra'] as const;
export type LeanLevel = (typeof LEAN_LEVELS)[number];

function setting<T extends z.ZodMiniType>(
  type: T,
  fallback: z.util.NoUndefined<z.output<T>>,
  description: string,
) {
  const schema = z._default(type, fallback);
  z.globalRegistry.add(schema, { description });
  return schema;
}

const toggle = (description: string) => setting(z.boolean(), true, description);
const atLeast = (least: number) => z.int().check(z.gte(least));

export const configSchema = z.strictObject({
  $schema: z.optional(z.string()),
  enabled: toggle('Whether tforge does anything at all.'),
  lean: setting(z.enum(LEAN_LEVELS), 'balanced', "How much of the host's fixed prefix is slimmed."),
  rules: toggle('Whether the working rules are added to the context.'),
  terse: setting(z.enum(TERSE_LEVELS), 'lite', 'How short the rules ask replies to be.'),
  notice: toggle('Whether a session opens with a line that says tforge is active.'),
  compaction: z.prefault(
    z.strictObject({ enabled: toggle('Whether noisy command output is shortened.') }),
    {},
  ),
  guards: z.prefault(
    z.strictObject({ enabled: toggle('Whether writes that would lose text are stopped.') }),
    {},
  ),
  prune: z.prefault(
    z.strictObject({
      enabled: toggle('Whether old tool text and old thinking leave the conversation.'),
      keepRequests: setting(
        atLeast(MIN_KEEP_REQUESTS),
        MIN_KEEP_REQUESTS,
        'How many of the latest requests stay whole. The least is 8.',
      ),
      paybackRequests: setting(
        atLeast(1),
        24,
        'A prune must earn back its cache rewrite within this many requests.',
      ),
      patience: setting(
        z.number().check(z.gte(0)),
        1.7,
        'How long old text is paid for before it is pruned. Zero prunes as soon as it would pay back.',
      ),
      minContextTokens: setting(
        atLeast(0),
        67_000,
        'The least context at which it prunes in the middle of a turn.',
      ),
      pin: setting(z.array(z.string()), [], 'Files and folders whose text is never pruned.'),
    }),
    {},
  ),
  keepDays: setting(atLeast(1), 30, 'How long `gc` keeps the text that `exec` and `compact` cut.'),
});

export type Config = z.output<typeof configSchema>;

/** A repository is not trusted like its user, so its file may set these keys and no others. */
export const PROJECT_KEYS: readonly string[] = [
  '$schema',
  'enabled',
  'lean',
  'rules',
  'terse',
  'compaction.enabled',
  'prune.enabled',
  'prune.keepRequests',
  'prune.pin',
];

export const defaultConfig = (): Config => configSchema.parse({});

export const configJsonSchema = () => z.toJSONSchema(configSchema, { io: 'input' });
