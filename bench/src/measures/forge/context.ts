import { inSandbox } from '../../harness/sandbox.ts';
import { requestTokens } from '../../harness/tokens.ts';
import { playWorkers } from '../../harness/workers.ts';

/** The tokens of a Claude worker's whole first request, for the smallest plan that there can be. */
export function workerContext(model: string): Promise<number> {
  return inSandbox(async (sandbox) => {
    const tasks = [{ id: 'a', spec: 'Go.', files: ['a'], model }];
    sandbox.write('.forge/plan.json', { version: 1, goal: 'Go.', tasks });
    const workers = playWorkers('claude-code', () => ({ a: 'a' }));
    await sandbox.serve(workers);
    const { stderr } = await sandbox.tforge(['run']);
    const [first] = workers.calls;
    if (!first) throw new Error(stderr);
    return requestTokens(first.body);
  });
}
