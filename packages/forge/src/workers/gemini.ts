import { join } from 'node:path';
import { parseSettings, readText, valueAt } from '@tf/store';
import * as z from 'zod';
import type { Tool } from '../plan/schema.ts';
import { parseAs } from '../state/json.ts';
import { NO_TOKENS } from '../usage.ts';
import { stopFrom } from './stops.ts';
import type { Assignment, Report, Worker } from './worker.ts';

const SETTINGS = '.gemini/settings.json';
const TOOL_NAMES: Record<Tool, string> = {
  Read: 'read_file',
  Write: 'write_file',
  Edit: 'replace',
};

/** An allow list in `tools.core` would outrank the user's own deny policies, so the rest are named. */
const OTHER_TOOLS = [
  ...['run_shell_command', 'list_background_processes', 'read_background_output'],
  ...['list_directory', 'glob', 'grep_search', 'read_many_files', 'web_fetch', 'google_web_search'],
  ...['invoke_agent', 'activate_skill', 'ask_user', 'save_memory', 'write_todos', 'update_topic'],
  ...['enter_plan_mode', 'exit_plan_mode', 'list_mcp_resources', 'read_mcp_resource'],
];

const count = z.number().catch(0);
const error = z.object({ type: z.string().catch(''), message: z.string() }).optional();
const used = z.object({ input_tokens: count, cached: count, total_tokens: count });

const resultEvent = z.object({
  type: z.literal('result'),
  error,
  stats: used.extend({ models: z.record(z.string(), used).catch({}) }).optional(),
});

const event = z.discriminatedUnion('type', [
  resultEvent,
  z.object({ type: z.literal('init'), session_id: z.string() }),
  z.object({ type: z.literal('message'), role: z.literal('assistant'), content: z.string() }),
  z.object({
    type: z.literal('tool_use'),
    tool_id: z.string(),
    tool_name: z.string(),
    parameters: z.object({ file_path: z.string().catch('') }),
  }),
  z.object({ type: z.literal('tool_result'), tool_id: z.string(), error }),
]);

const REFUSAL = /policy|denied|not in workspace|tool_not_registered/i;

/** No flag turns hooks off or limits turns, but the copy's own settings file can. */
function settingsOf({ root, tools, maxTurns, effort, model }: Assignment) {
  const theirs = parseSettings(readText(join(root, SETTINGS)) ?? '', SETTINGS);
  const unused = Object.entries(TOOL_NAMES).filter(([tool]) => !tools.includes(tool as Tool));
  const thinkingConfig = { thinkingLevel: 'LOW' };
  // Models before version 3 refuse a level.
  const isLow = effort === 'low' && !model.startsWith('gemini-2');
  return {
    security: valueAt(theirs, ['security']),
    tools: {
      exclude: [
        valueAt(theirs, ['tools', 'exclude']) ?? [],
        OTHER_TOOLS,
        unused.map(([, name]) => name),
      ].flat(),
    },
    context: {
      includeDirectoryTree: false,
      fileFiltering: valueAt(theirs, ['context', 'fileFiltering']),
    },
    hooksConfig: { enabled: false },
    skills: { enabled: false },
    model: { maxSessionTurns: maxTurns },
    modelConfigs: {
      customOverrides: isLow
        ? [
            {
              match: { model: 'chat-base-3' },
              modelConfig: { generateContentConfig: { thinkingConfig } },
            },
          ]
        : [],
    },
  };
}

function readResult(report: Report, { error, stats }: z.output<typeof resultEvent>): void {
  report.hasEnded = true;
  if (error?.type === 'FatalTurnLimitedError')
    report.stop = { kind: 'turn-limit', message: 'It used all its turns.' };
  else if (error) report.stop = stopFrom(error.message);
  if (!stats) return;
  const { input_tokens, cached, total_tokens, models } = stats;
  // Its output count leaves out thoughts, which are billed as output.
  report.tokens = {
    ...NO_TOKENS,
    input: input_tokens - cached,
    cacheRead: cached,
    output: total_tokens - input_tokens,
  };
  const [busiest] = Object.entries(models).sort(([, a], [, b]) => b.total_tokens - a.total_tokens);
  report.model = busiest?.[0] ?? report.model;
}

export const gemini = (): Worker => ({
  program: 'gemini',
  install: 'npm install -g @google/gemini-cli',
  login: 'gemini',
  models: { haiku: 'flash-lite', sonnet: 'flash', opus: 'pro' },
  canRead: true,
  projectFiles: ['.geminiignore'],

  launch(assignment) {
    const { shared, prompt, model } = assignment;
    // It takes each @word in a prompt for a path and puts a space before it, which would corrupt code.
    const isSafe = !prompt.includes('@');
    const system = isSafe
      ? shared.file
      : assignment.scratch('system.md', `${shared.text}\n${prompt}`);
    return {
      args: [
        ...['-o', 'stream-json', '-m', model, '--approval-mode', 'auto_edit'],
        ...['-e', 'none', '--allowed-mcp-server-names', 'none'],
      ],
      input: isSafe ? prompt : 'Do the task.',
      env: { GEMINI_SYSTEM_MD: system, GEMINI_CLI_TRUST_WORKSPACE: 'true', NO_BROWSER: 'true' },
      overlay: { [SETTINGS]: JSON.stringify(settingsOf(assignment)) },
    };
  },

  listen(report) {
    const writes = new Map<string, string>();
    let isNewTurn = true;
    return (line) => {
      const seen = parseAs(event, line);
      if (isNewTurn && (seen?.type === 'message' || seen?.type === 'tool_use')) {
        isNewTurn = false;
        report.turns++;
        report.reply = '';
      }
      if (seen?.type === 'result') readResult(report, seen);
      else if (seen?.type === 'init') report.sessionId = seen.session_id;
      else if (seen?.type === 'message') report.reply += seen.content;
      else if (seen?.type === 'tool_use') {
        const isWrite = [TOOL_NAMES.Write, TOOL_NAMES.Edit].includes(seen.tool_name);
        if (isWrite) writes.set(seen.tool_id, seen.parameters.file_path);
      } else if (seen) {
        isNewTurn = true;
        const path = writes.get(seen.tool_id);
        if (path && !seen.error) report.written.push(path);
        else if (path && REFUSAL.test(`${seen.error?.type} ${seen.error?.message}`))
          report.refused.push(path);
      }
      return false;
    };
  },

  // Its last event gives an API error's words, but not its status.
  readErrors(report, stderr) {
    const [, status] = /ApiError: \{\W*error\W+code\W+(\d{3})/.exec(stderr) ?? [];
    if (status && report.stop?.kind === 'worker-error')
      report.stop = stopFrom(report.stop.message, Number(status));
  },
});
