import * as z from 'zod';
import { parseAs } from '../state/json.ts';
import { sumTokens, type Tokens } from '../usage.ts';
import { confinement, PROJECT_SETTINGS } from './claude-permissions.ts';
import { stopFrom } from './stops.ts';
import type { Report, Stop, Worker } from './worker.ts';

const count = z.number().catch(0);
const usage = z
  .object({
    input_tokens: count,
    output_tokens: count,
    cache_read_input_tokens: count,
    cache_creation_input_tokens: count,
    cache_creation: z.object({ ephemeral_1h_input_tokens: count }).nullish(),
  })
  .transform((used): Tokens => {
    const cacheWrite1h = used.cache_creation?.ephemeral_1h_input_tokens ?? 0;
    return {
      input: used.input_tokens,
      output: used.output_tokens,
      cacheRead: used.cache_read_input_tokens,
      cacheWrite5m: used.cache_creation_input_tokens - cacheWrite1h,
      cacheWrite1h,
    };
  });

const resultEvent = z.object({
  type: z.literal('result'),
  subtype: z.string().catch(''),
  is_error: z.boolean().catch(false),
  result: z.string().catch(''),
  errors: z.array(z.string()).catch([]),
  api_error_status: z.number().nullish(),
  session_id: z.string().optional(),
  num_turns: count,
  total_cost_usd: z.number().optional(),
  usage: usage.optional(),
  permission_denials: z
    .array(
      z.object({
        tool_name: z.string(),
        tool_input: z.object({ file_path: z.string().catch('') }),
      }),
    )
    .catch([]),
});

const retryEvent = z.object({
  type: z.literal('system'),
  subtype: z.literal('api_retry'),
  attempt: count,
  error_status: z.number().nullish(),
});

const event = z.discriminatedUnion('type', [
  resultEvent,
  z.discriminatedUnion('subtype', [
    z.object({
      type: z.literal('system'),
      subtype: z.literal('init'),
      session_id: z.string(),
      model: z.string(),
    }),
    retryEvent,
  ]),
  z.object({
    type: z.literal('assistant'),
    message: z.object({ id: z.string(), model: z.string(), usage }),
  }),
  // Only a write's result has a path at its top.
  z.object({ type: z.literal('user'), tool_use_result: z.object({ filePath: z.string() }) }),
  z.object({
    type: z.literal('rate_limit_event'),
    rate_limit_info: z.object({ status: z.literal('rejected'), resetsAt: z.number() }),
  }),
]);

const MAX_EARLY_RETRIES = 3;

const LIMITS: Record<string, Stop['kind']> = {
  error_max_turns: 'turn-limit',
  error_max_budget_usd: 'over-budget',
};

function readResult(report: Report, result: z.output<typeof resultEvent>, resetsAt?: number): void {
  report.hasEnded = true;
  report.reply = result.result;
  report.sessionId = result.session_id;
  report.turns ||= result.num_turns;
  report.cost = result.total_cost_usd;
  report.tokens = result.usage ?? report.tokens;
  // A run whose writes were all refused still calls itself a success.
  report.refused = result.permission_denials
    .filter(({ tool_name }) => tool_name !== 'Read')
    .map(({ tool_input }) => tool_input.file_path);
  report.stop = undefined;
  if (!result.is_error) return;
  const message = result.result || result.errors.join(' ') || result.subtype;
  const kind = LIMITS[result.subtype];
  report.stop = kind ? { kind, message } : stopFrom(message, result.api_error_status);
  report.stop.resetsAt ??= resetsAt;
}

/**
 * The client retries for minutes, which is worth it only once it has work to lose. Returns whether
 * to end it, so that the whole run can pause or stop.
 */
function readRetry(
  report: Report,
  { attempt, error_status: status }: z.output<typeof retryEvent>,
): boolean {
  report.stop = stopFrom(status ? `The API answered with status ${status}.` : 'Connection error.');
  return report.turns === 0 && report.stop.kind !== 'unavailable' && attempt >= MAX_EARLY_RETRIES;
}

export const claudeCode = (): Worker => ({
  program: 'claude',
  install: 'npm install -g @anthropic-ai/claude-code',
  login: 'claude auth login',
  models: { haiku: 'haiku', sonnet: 'sonnet', opus: 'opus' },
  canRead: true,
  projectFiles: PROJECT_SETTINGS,

  launch(assignment) {
    const { shared, prompt, model, effort, isThinking, tools, maxTurns, budgetUsd } = assignment;
    const { flags, settings } = confinement(assignment);
    return {
      // Of the ways to start with no hooks, plugins, MCP or skills, only safe mode keeps both the
      // subscription login and the project's deny rules.
      args: [
        ...['-p', '--safe-mode', '--no-session-persistence'],
        ...['--output-format', 'stream-json', '--verbose'],
        ...['--system-prompt-file', shared.file, '--tools', tools.join()],
        ...flags,
        ...['--settings', assignment.scratch('settings.json', JSON.stringify(settings))],
        ...['--model', model, '--effort', effort],
        ...['--max-turns', String(maxTurns), '--max-budget-usd', String(budgetUsd)],
      ],
      input: prompt,
      // These come from the session that started the run, if one did.
      env: {
        CLAUDECODE: undefined,
        CLAUDE_CODE_ENTRYPOINT: undefined,
        CLAUDE_CODE_EFFORT_LEVEL: undefined,
        CLAUDE_CODE_DISABLE_THINKING: isThinking ? undefined : '1',
      },
    };
  },

  listen(report) {
    // A reply comes as one event for each of its blocks, and each repeats its usage.
    const replies = new Map<string, Tokens>();
    let resetsAt: number | undefined;
    return (line) => {
      const seen = parseAs(event, line);
      if (seen?.type === 'result') readResult(report, seen, resetsAt);
      else if (seen?.type === 'user') report.written.push(seen.tool_use_result.filePath);
      else if (seen?.type === 'rate_limit_event') resetsAt = seen.rate_limit_info.resetsAt * 1000;
      else if (seen?.type === 'system') {
        if (seen.subtype === 'api_retry') return readRetry(report, seen);
        report.sessionId = seen.session_id;
        report.model = seen.model;
      } else if (seen && seen.message.model !== '<synthetic>') {
        replies.set(seen.message.id, seen.message.usage);
        report.model = seen.message.model;
        report.stop = undefined;
        report.turns = replies.size;
        report.tokens = sumTokens(replies.values());
      }
      return false;
    };
  },
});
