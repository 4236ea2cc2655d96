import * as z from 'zod';

/** Model sizes, weakest first. Each worker maps them to its own models. */
export const TIERS = ['haiku', 'sonnet', 'opus'] as const;
export const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'] as const;
export const AGENTS = ['claude-code', 'codex', 'gemini'] as const;
export const TOOLS = ['Read', 'Write', 'Edit'] as const;
export const MAX_TASKS = 10_000;

export type Tier = (typeof TIERS)[number];
export type Effort = (typeof EFFORTS)[number];
export type Agent = (typeof AGENTS)[number];
export type Tool = (typeof TOOLS)[number];

const text = z.string().regex(/\S/, 'must not be empty');
const texts = z.array(text);
const minutes = z.number().positive().max(1440);
const dollars = z.number().positive();

export const agentSchema = z
  .enum([...AGENTS, 'claude'])
  .transform((name): Agent => (name === 'claude' ? 'claude-code' : name));

// A shell gives the status of the last line alone, so a failure on an earlier one would be lost.
const command = text.refine(
  (line) => !/\0|(?<!\\)\n/.test(line.trim()),
  'must be one line: join the steps with &&',
);

/** What a task may set for itself, or take from `defaults`. */
const settings = z.object({
  agent: agentSchema,
  model: z.enum(TIERS),
  effort: z.enum(EFFORTS),
  thinking: z.literal([true, false, 'auto']),
  tools: z.array(z.enum([...TOOLS, 'Glob', 'Grep', 'Bash'])),
  maxTurns: z.int().min(1).max(500),
  retries: z.int().min(0).max(10),
  escalate: z.boolean(),
  escalateEffort: z.enum(EFFORTS),
  budgetUsd: dollars,
  timeoutMin: minutes,
  verifyTimeoutMin: minutes,
  inlineMaxChars: z.int().min(0).max(10_000_000),
});

type Written = z.output<typeof settings>;

export interface Settings extends Omit<Written, 'agent' | 'effort'> {
  effort?: Effort;
  /** The task's own agent, and the plan's default one. A run may override only the second. */
  agent?: Agent;
  planAgent?: Agent;
}

export const DEFAULTS: Settings = {
  model: 'sonnet',
  thinking: 'auto',
  tools: [...TOOLS],
  maxTurns: 12,
  retries: 2,
  escalate: true,
  escalateEffort: 'high',
  budgetUsd: 1.5,
  timeoutMin: 20,
  verifyTimeoutMin: 10,
  inlineMaxChars: 60_000,
};

export const defaultsSchema = z.strictObject({
  ...settings.partial().shape,
  integrateModel: z.enum(TIERS).optional(),
});

export const taskSchema = z.strictObject({
  id: z
    .string()
    .regex(
      /^[a-zA-Z0-9][\w.-]{0,63}$/,
      'must be up to 64 letters, digits, dots, dashes or underscores, and start with a letter or digit',
    ),
  title: z.string().optional(),
  spec: text,
  files: texts.min(1, 'must name at least one file'),
  reads: texts.optional(),
  deps: texts.optional(),
  verify: command.optional(),
  sensitive: z.boolean().optional(),
  ...settings.partial().shape,
});

export const planSchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(1),
  goal: text,
  context: texts.optional(),
  verify: command.optional(),
  protect: texts.optional(),
  budgetUsd: dollars.optional(),
  isolateChecks: z.boolean().optional(),
  defaults: defaultsSchema.optional(),
  tasks: z.array(taskSchema).min(1, 'must hold at least one task'),
});

/** `.forge/plan.json`, as it is written. */
export type PlanFile = z.input<typeof planSchema>;

export const planJsonSchema = () => z.toJSONSchema(planSchema, { io: 'input' });

const list = z.array(z.string().catch('')).catch([]);
const taskOutline = z.object({ id: z.string().catch(''), files: list, reads: list, deps: list });

/** The links in a plan. It never fails, so that they are checked even if other parts are wrong. */
export const outlineSchema = z.object({
  context: list,
  protect: list,
  tasks: z.array(taskOutline.catch({ id: '', files: [], reads: [], deps: [] })).catch([]),
});

export type Outline = z.output<typeof outlineSchema>;
