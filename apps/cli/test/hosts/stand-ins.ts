import { join } from 'node:path';
import { TFORGE } from '@tf/bench';

// Each host's side of its protocol, in the few moves that the contract needs. Payloads have the
// shapes that the real CLIs send, or that the documentation gives for the hosts that were not run.

export const RUNTIME = join(TFORGE, '..', 'claude-code', 'tforge', 'runtime');

async function hook(sandbox, host, payload) {
  const { stdout, exitCode } = await sandbox.tforge(['hook', host], {
    input: JSON.stringify(payload),
  });
  if (exitCode !== 0) throw new Error(`The hook exited with ${exitCode}`);
  return stdout ? JSON.parse(stdout) : undefined;
}

/** Runs the body of an async function in a process that has loaded the plugins' runtime. */
async function inPlugin(sandbox, body, data) {
  const script = `const tforge = require(process.argv[1]); const data = JSON.parse(fs.readFileSync(0, 'utf8'));
    (async () => { ${body} })().then((value) => process.stdout.write(JSON.stringify([value ?? null])));`;
  const input = JSON.stringify(data ?? {});
  const { stdout, stderr } = await sandbox.run('node', ['-e', script, join(RUNTIME, 'hosts.cjs')], {
    input,
  });
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout)[0] ?? undefined;
}

const lines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

/** Asks the Codex hook about a call that the transcript shows to be pending. */
export async function codexRewrite(sandbox, command, { script, turn, options, earlier = [] } = {}) {
  const input =
    script ??
    `text((await tools.exec_command(${JSON.stringify({ cmd: command, ...options })})).output)`;
  const context = {
    cwd: sandbox.project,
    approval_policy: 'on-request',
    sandbox_policy: { type: 'workspace-write' },
    ...turn,
  };
  const call = { type: 'custom_tool_call', call_id: `call-${earlier.length}`, name: 'exec', input };
  const rows = [
    { type: 'turn_context', payload: context },
    ...earlier,
    { type: 'response_item', payload: call },
  ];
  const reply = await codex(sandbox, {
    hook_event_name: 'PreToolUse',
    tool_name: 'Bash',
    tool_input: { command },
    transcript_path: sandbox.write('../rollout.jsonl', lines(rows)),
  });
  return reply?.hookSpecificOutput.updatedInput.command;
}

export const codex = (sandbox, fields) =>
  hook(sandbox, 'codex', {
    session_id: 's1',
    cwd: sandbox.project,
    transcript_path: null,
    ...fields,
  });

export const gemini = (sandbox, fields) =>
  hook(sandbox, 'gemini', {
    session_id: 's1',
    cwd: sandbox.project,
    transcript_path: join(sandbox.home, '.gemini', 'tmp', 'p', 'chats', 'session-1.jsonl'),
    ...fields,
  });

export const cursor = (sandbox, fields) =>
  hook(sandbox, 'cursor', {
    conversation_id: 's1',
    workspace_roots: [sandbox.project],
    transcript_path: null,
    ...fields,
  });

export const opencode = (sandbox, body, data) =>
  inPlugin(
    sandbox,
    `const hooks = tforge.openCodeHooks({ directory: process.cwd() }); const ids = { sessionID: 's1', callID: 'c1' }; ${body}`,
    data,
  );

export const openclaw = (sandbox, body, data) =>
  inPlugin(
    sandbox,
    `const on = {}; const ids = { sessionId: 's1', workspaceDir: process.cwd() };
    tforge.registerOpenClaw({ config: data.config, on: (name, run) => (on[name] = run), registerAgentToolResultMiddleware: (run) => (on.result = run) });
    ${body}`,
    data,
  );

/**
 * `open` gives the text for a new conversation. `write` gives the reply to a call that writes a
 * file. `show` gives what the model sees of a command that printed `output` and exited with 3.
 */
export const STAND_INS = {
  codex: {
    open: async (sandbox) =>
      (await codex(sandbox, { hook_event_name: 'SessionStart', source: 'startup' }))
        ?.hookSpecificOutput.additionalContext,
    write: (sandbox, text) =>
      codex(sandbox, {
        hook_event_name: 'PreToolUse',
        tool_name: 'apply_patch',
        tool_input: { command: `*** Begin Patch\n*** Add File: a.txt\n+${text}\n*** End Patch` },
      }),
    async show(sandbox, output) {
      sandbox.write(
        'run.js',
        `process.stdout.write(${JSON.stringify(output)}); process.exitCode = 3;`,
      );
      const command = (await codexRewrite(sandbox, 'node run.js')) ?? 'node run.js';
      const { stdout, exitCode } = await sandbox.run('bash', ['-c', command]);
      return `${stdout}\nexit ${exitCode}`;
    },
    failure: 'exit 3',
  },
  gemini: {
    open: async (sandbox) =>
      (await gemini(sandbox, { hook_event_name: 'BeforeAgent' }))?.hookSpecificOutput
        .additionalContext,
    write: (sandbox, content) =>
      gemini(sandbox, {
        hook_event_name: 'BeforeTool',
        tool_name: 'write_file',
        tool_input: { file_path: 'a.txt', content },
      }),
    async show(sandbox, output) {
      const llmContent = `<untrusted_context>\nOutput: ${output}\nExit Code: 3\nProcess Group PGID: 7\n</untrusted_context>`;
      const reply = await gemini(sandbox, {
        hook_event_name: 'AfterTool',
        tool_name: 'run_shell_command',
        tool_input: { command: 'node run.js' },
        tool_response: { llmContent },
      });
      const file = reply?.hookSpecificOutput.tailToolCallRequest.args.file_path;
      return file ? (await sandbox.run('cat', [file])).stdout : llmContent;
    },
    failure: /^<untrusted_context>\nOutput: [\s\S]+\nExit Code: 3\n.+\n<\/untrusted_context>$/,
  },
  opencode: {
    open: (sandbox) =>
      opencode(
        sandbox,
        `const system = ['host']; await hooks['experimental.chat.system.transform'](ids, { system }); return system[1];`,
      ),
    write: (sandbox, content) =>
      opencode(
        sandbox,
        `return hooks['tool.execute.before']({ ...ids, tool: 'write' }, { args: data }).catch((error) => error.message);`,
        { filePath: 'a.txt', content },
      ),
    show: (sandbox, output) =>
      opencode(
        sandbox,
        `await hooks['tool.execute.after']({ ...ids, tool: 'bash', args: { command: 'node run.js' } }, data);
        return data.output + ' exit ' + data.metadata.exit;`,
        { output, metadata: { exit: 3 } },
      ),
    failure: 'exit 3',
  },
  openclaw: {
    open: (sandbox) =>
      openclaw(sandbox, `return (await on.before_prompt_build({}, ids))?.appendSystemContext;`),
    write: (sandbox, content) =>
      openclaw(sandbox, `return on.before_tool_call({ toolName: 'write', params: data }, ids);`, {
        path: 'a.txt',
        content,
      }),
    show: (sandbox, output, config) =>
      openclaw(
        sandbox,
        `const event = { toolCallId: 'c1', toolName: 'exec', args: { command: 'node run.js' }, result: data.result };
        return ((await on.result(event, ids)) ?? event).result.content[0].text;`,
        {
          config,
          result: {
            content: [{ type: 'text', text: `${output}\n\n(Command exited with code 3)` }],
            details: { status: 'completed', exitCode: 3 },
          },
        },
      ),
    failure: /\(Command exited with code 3\)$/,
  },
  cursor: {
    open: async (sandbox) =>
      (await cursor(sandbox, { hook_event_name: 'sessionStart' }))?.additional_context,
    write: (sandbox, content) =>
      cursor(sandbox, {
        hook_event_name: 'preToolUse',
        tool_name: 'Write',
        tool_input: { file_path: 'a.txt', content },
      }),
  },
};
