import { inSandbox, type Sandbox } from '../../harness/sandbox.ts';
import { type Figure, median, timed, versus } from '../measure.ts';

const RUNS = 15;

function payloadFor(sandbox: Sandbox, command: string): string {
  const turn = { approval_policy: 'never', sandbox_policy: { type: 'danger-full-access' } };
  const call = {
    type: 'function_call',
    call_id: 'c',
    name: 'exec_command',
    arguments: JSON.stringify({ cmd: command }),
  };
  const rows = [
    { type: 'turn_context', payload: turn },
    { type: 'response_item', payload: call },
  ];
  return JSON.stringify({
    hook_event_name: 'PreToolUse',
    session_id: 's',
    cwd: sandbox.project,
    transcript_path: sandbox.write(
      '../rollout.jsonl',
      rows.map((row) => JSON.stringify(row)).join('\n'),
    ),
    tool_name: 'Bash',
    tool_input: { command },
  });
}

/** What the hook and the filter add to a command in Codex, beside the start of an empty Node. */
export const codexOverhead = (): Promise<Figure[]> =>
  inSandbox(async (sandbox) => {
    const times: Record<string, number[]> = {};
    const time = async (what: string, work: () => unknown) => {
      times[what] = [...(times[what] ?? []), await timed(work)];
    };
    const source = (n: number) => `const value${n} = compute(${n});\n`;
    sandbox.write('a.ts', Array.from({ length: 2000 }, (_, n) => source(n)).join(''));
    for (let run = 0; run < RUNS; run++) {
      await time('node', () => sandbox.run(process.execPath, ['-e', '']));
      for (const [size, command] of Object.entries({
        short: 'echo ok',
        long: `grep -n compute a.ts # ${run}`,
      })) {
        let reply = '';
        await time('hook', async () => {
          reply = (await sandbox.tforge(['hook', 'codex'], { input: payloadFor(sandbox, command) }))
            .stdout;
        });
        const filtered = JSON.parse(reply).hookSpecificOutput.updatedInput.command;
        await time(`filter, ${size} output`, () => sandbox.run('bash', ['-c', filtered]));
      }
    }
    const { node = [], ...ours } = times;
    return Object.entries(ours).map(([what, all]) => ({
      what: `codex ${what}`,
      value: versus(median(all), median(node)),
    }));
  });
