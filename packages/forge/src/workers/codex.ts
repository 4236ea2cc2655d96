import * as z from 'zod';
import { parseAs } from '../state/json.ts';
import { stopFrom } from './stops.ts';
import type { Assignment, Worker } from './worker.ts';

const count = z.number().catch(0);

const event = z.discriminatedUnion('type', [
  z.object({ type: z.literal('thread.started'), thread_id: z.string() }),
  z.object({ type: z.literal('turn.failed'), error: z.object({ message: z.string() }) }),
  z.object({
    type: z.literal('turn.completed'),
    usage: z.object({
      input_tokens: count,
      cached_input_tokens: count,
      cache_write_input_tokens: count,
      output_tokens: count,
    }),
  }),
  z.object({
    type: z.literal('item.completed'),
    item: z.discriminatedUnion('type', [
      z.object({ type: z.literal('agent_message'), text: z.string() }),
      z.object({
        type: z.literal('file_change'),
        status: z.string(),
        changes: z.array(z.object({ path: z.string() })),
      }),
    ]),
  }),
]);

const FEATURES_OFF = [
  ...['hooks', 'plugins', 'apps', 'goals', 'memories', 'shell_tool', 'sleep_tool'],
  ...['view_image', 'image_generation', 'unbounded_connection_retries'],
];

/** As keys and not `--disable`, which refuses a feature that its version does not know. */
const MINIMAL = [
  ...FEATURES_OFF.map((feature) => `features.${feature}=false`),
  'agents.enabled=false',
  'approval_policy="never"',
  'include_environment_context=false',
  'include_permissions_instructions=false',
  'notify=[]',
  'project_doc_max_bytes=0',
  'sandbox_workspace_write={writable_roots=[],exclude_slash_tmp=true,exclude_tmpdir_env_var=true}',
  'skills.include_instructions=false',
  'web_search="disabled"',
];

const overrides = (settings: string[]): string[] => settings.flatMap((one) => ['-c', one]);

/** There is no switch for all MCP servers, so each is turned off by name. */
async function mcpOff({ ask }: Assignment): Promise<string> {
  const { lines } = await ask(['mcp', 'list', '--json', ...overrides(MINIMAL)]);
  // If the list fails, so will the worker, and for a reason that it reports.
  const servers = parseAs(z.array(z.object({ name: z.string() })), lines.join('\n')) ?? [];
  return `mcp_servers={${servers.map(({ name }) => `${JSON.stringify(name)}={enabled=false}`)}}`;
}

export function codex(): Worker {
  let withoutMcp: Promise<string> | undefined;
  return {
    program: 'codex',
    install: 'npm install -g @openai/codex',
    login: 'codex login',
    models: { haiku: 'gpt-6-luna', sonnet: 'gpt-6.2-sol', opus: 'gpt-6.3-astra' },
    // It reads only through its shell.
    canRead: false,
    projectFiles: [],

    async launch(assignment) {
      const { shared, prompt, model, effort } = assignment;
      withoutMcp ??= mcpOff(assignment);
      const settings = [
        ...MINIMAL,
        await withoutMcp,
        `model_instructions_file=${JSON.stringify(shared.file)}`,
        `model_reasoning_effort="${effort}"`,
      ];
      const flags = ['--json', '--ephemeral', '--skip-git-repo-check', '-s', 'workspace-write'];
      return { args: ['exec', ...flags, '-m', model, ...overrides(settings), '-'], input: prompt };
    },

    // It neither counts nor limits turns, so each patch stands for one, and its last reply for another.
    listen:
      (report, { maxTurns }) =>
      (line) => {
        const seen = parseAs(event, line);
        if (seen?.type === 'thread.started') report.sessionId = seen.thread_id;
        else if (seen?.type === 'turn.failed') report.stop = stopFrom(seen.error.message);
        else if (seen?.type === 'turn.completed') {
          const {
            input_tokens,
            cached_input_tokens: cacheRead,
            cache_write_input_tokens: cacheWrite5m,
            output_tokens: output,
          } = seen.usage;
          const input = input_tokens - cacheRead - cacheWrite5m;
          report.tokens = { input, output, cacheRead, cacheWrite5m, cacheWrite1h: 0 };
          report.turns++;
          report.hasEnded = true;
        } else if (seen?.item.type === 'agent_message') report.reply = seen.item.text;
        else if (seen) {
          const { status, changes } = seen.item;
          if (status === 'completed') report.written.push(...changes.map(({ path }) => path));
          if (++report.turns <= maxTurns) return false;
          report.stop = { kind: 'turn-limit', message: `It made over ${maxTurns} patches.` };
          return true;
        }
        return false;
      },

    readErrors(report, stderr) {
      if (stderr.includes('patch rejected')) report.refused.push('a file outside the project');
    },
  };
}
