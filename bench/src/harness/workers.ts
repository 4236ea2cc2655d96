import { type Block, blocksIn, type RequestBody, textOf } from './api.ts';
import type { Turn } from './model.ts';
import { writeCall } from './turns.ts';

export interface WorkerCall {
  /** The task's id, or `_final` for a repair. */
  task: string;
  /** Counts that task's workers from 1. */
  n: number;
  /** All the text of the request. */
  prompt: string;
  body: RequestBody;
}

type Work = Record<string, string> | Block[];

/**
 * Plays every worker of a forge run, for a script's `otherwise`. Each one makes the calls, or
 * writes the files, that `work` gives, and then says that it is done.
 */
export function playWorkers(
  agent: keyof typeof writeCall,
  work: (call: WorkerCall) => Work | Promise<Work>,
) {
  const calls: WorkerCall[] = [];
  const otherwise: Turn = async (body) => {
    if (blocksIn(body, 'tool_result').length > 0) return 'done';
    const prompt = [body.system, ...body.messages.map(({ content }) => content)]
      .map((part) => textOf(part))
      .join('\n');
    const [, task = ''] = /^Task ([\w.-]+)/m.exec(prompt) ?? [];
    const call = { task, n: calls.filter((one) => one.task === task).length + 1, prompt, body };
    calls.push(call);
    const done = await work(call);
    if (Array.isArray(done)) return done;
    return Object.entries(done).map(([path, content]) => writeCall[agent](path, content));
  };
  return { otherwise, calls };
}
