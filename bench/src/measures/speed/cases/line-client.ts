import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { type Sandbox, TFORGE } from '../../../harness/sandbox.ts';
import { type Cost, costOfCall } from '../../timing.ts';

export const RUNTIME = join(dirname(TFORGE), 'claude-code/tforge/runtime');

/** Starts a Node program that answers each line of JSON with one. */
export function startLineServer({ env, project: cwd }: Sandbox, args: string[]) {
  const child = spawn(process.execPath, args, { env, cwd, stdio: ['pipe', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    async ask(method: string, params: unknown): Promise<Cost> {
      const request = `${JSON.stringify({ id: 1, method, params })}\n`;
      const cost = await costOfCall(
        () => child.pid,
        async () => {
          child.stdin.write(request);
          return (await replies.next()).value;
        },
      );
      // A plugin's caller is in the same process, so the pipe is no part of its cost.
      const { value = null, own } = JSON.parse(cost.stdout);
      return { ...cost, ...own, stdout: JSON.stringify(value) };
    },
    close: () => child.stdin.end() && exited,
  };
}

export const startPluginHost = (sandbox: Sandbox) =>
  startLineServer(sandbox, [
    '--import',
    import.meta.resolve('tsx'),
    fileURLToPath(new URL('plugin-host.ts', import.meta.url)),
    join(RUNTIME, 'hosts.cjs'),
  ]);
