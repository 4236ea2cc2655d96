import { statusOf } from '@tf/claude-code/status';
import { statusLine } from './line.ts';

const STDIN_TIMEOUT_MS = 3000;
const MAX_INPUT_CHARS = 1_000_000;
const COMMAND_TIMEOUT_MS = 10_000;

/** A writer that never closes its end must not leave a process behind for each refresh. */
function readInput(): Promise<string> {
  return new Promise((resolve) => {
    let input = '';
    const finish = () => {
      clearTimeout(timer);
      process.stdin.destroy();
      resolve(input);
    };
    // On a busy machine the time may be up with the input waiting, so it is polled once more.
    const timer = setTimeout(() => setImmediate(finish), STDIN_TIMEOUT_MS);
    process.stdin.setEncoding('utf8').on('end', finish).on('error', finish);
    process.stdin.on('data', (chunk) => {
      input += chunk;
      if (input.length > MAX_INPUT_CHARS) finish();
    });
  });
}

/** The status line that the user had is a shell command, and runs as the host would have run it. */
async function outputOf(encoded: string, input: string): Promise<string> {
  const { spawnSync } = await import('node:child_process');
  const { stdout } = spawnSync(Buffer.from(encoded, 'base64url').toString(), {
    input,
    shell: process.platform === 'win32' && process.env.MSYSTEM ? 'bash' : true,
    stdio: ['pipe', 'pipe', 'inherit'],
    encoding: 'utf8',
    timeout: COMMAND_TIMEOUT_MS,
    windowsHide: true,
  });
  return (stdout ?? '').trimEnd();
}

function ownLine(input: string): string {
  if (process.env.TFORGE?.toLowerCase() === 'off') return '';
  let payload: object;
  try {
    payload = JSON.parse(input.trim()) ?? {};
  } catch {
    return 'tforge: no session on stdin. `tforge statusline --setup` adds this to Claude Code.';
  }
  const now = Date.now();
  return statusLine(statusOf(payload, now), now);
}

/** It exits 0 whatever it is given, since the host shows nothing of a command that fails. */
export async function printStatusLine(after?: string): Promise<void> {
  const input = process.stdin.isTTY ? '' : await readInput();
  const lines = [after ? await outputOf(after, input) : '', ownLine(input)];
  process.stdout.write(`${lines.filter(Boolean).join('\n')}\n`);
}
