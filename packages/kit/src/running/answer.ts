import type { ToolContext } from '../context.ts';
import type { Answer } from '../tool.ts';
import { type Ran, verdictOf } from './run.ts';
import { outputLines } from './shown.ts';

/** A command's output, under its verdict unless it passed. `label` stands for the command there. */
export async function answerOf(ran: Ran, label: string, context: ToolContext): Promise<Answer> {
  const output = await outputLines(ran, context, context.budget);
  const hasFailed = ran.status !== 'passed';
  const verdict = hasFailed || output.length === 0 ? [verdictOf({ ...ran, command: label })] : [];
  return {
    data: { ...ran, command: label },
    lines: [...verdict, ...output],
    hasFailed,
    isFitted: true,
  };
}
