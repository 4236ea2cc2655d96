import type { Sandbox } from '../../harness/sandbox.ts';
import { jsonOf, tforge } from '../timing.ts';

export const asking =
  (sandbox: Sandbox, cwd: string) =>
  async <Result>(...args: string[]): Promise<Result[]> =>
    jsonOf<{ results: Result[] }>(
      await tforge(sandbox, [...args, '--json'], { cwd, mayFail: true }),
    ).results;
