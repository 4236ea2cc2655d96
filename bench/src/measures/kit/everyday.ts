import { inSandbox, type Sandbox } from '../../harness/sandbox.ts';
import { countTokens } from '../../harness/tokens.ts';
import { type Figure, percent } from '../measure.ts';
import { setUp } from './project.ts';
import { TASKS, type Task } from './tasks.ts';

/** The tokens of each command and of what it printed. It throws if a fact is not in the output. */
async function tokensOf(sandbox: Sandbox, task: Task, commands: string[]): Promise<number> {
  const shell = async (line: string) =>
    (await sandbox.run('bash', ['-c', `exec 2>&1\n${line}`])).stdout;
  await shell(`git checkout -q . && git clean -fdq && ${task.before ?? 'true'}`);
  const outputs: string[] = [];
  for (const command of commands) outputs.push(await shell(command));
  const shown = outputs.join('\n');
  const lost = task.facts.find((fact) =>
    typeof fact === 'string' ? !shown.includes(fact) : !fact.test(shown),
  );
  if (lost) throw new Error(`"${task.name}" lacks ${lost} after ${commands[0]}:\n${shown}`);
  return countTokens(`${commands.join('\n')}\n${shown}`);
}

export const everyday = (): Promise<Figure[]> =>
  inSandbox(async (sandbox) => {
    await setUp(sandbox);
    const figures: Figure[] = [];
    const total = { calls: 0, plainCalls: 0, tokens: 0, plainTokens: 0 };
    for (const task of TASKS) {
      const { name, kit, plain } = task;
      const [ours, theirs] = [
        await tokensOf(sandbox, task, kit),
        await tokensOf(sandbox, task, plain),
      ];
      figures.push({
        what: name,
        value: `${kit.length} of ${plain.length} calls, ${ours} of ${theirs} tokens`,
      });
      total.calls += kit.length;
      total.plainCalls += plain.length;
      total.tokens += ours;
      total.plainTokens += theirs;
    }
    const share = (ours: number, theirs: number) =>
      `${ours} of ${theirs} (${percent(ours / theirs)})`;
    return [
      ...figures,
      { what: 'calls', value: share(total.calls, total.plainCalls) },
      { what: 'tokens', value: share(total.tokens, total.plainTokens) },
    ];
  });
