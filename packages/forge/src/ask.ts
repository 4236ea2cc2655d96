import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Agent } from './plan/schema.ts';
import { Processes } from './processes.ts';
import { NO_TOKENS } from './usage.ts';
import { defaultWorkers, requireAgent } from './workers/index.ts';
import type { Assignment, Report } from './workers/worker.ts';

export interface Question {
  agent: Agent;
  /** The agent's smallest, by default. */
  model?: string;
  instructions: string;
  prompt: string;
  budgetUsd: number;
  timeoutMs: number;
}

function write(path: string, text: string): string {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

async function askIn(home: string, processes: Processes, question: Question): Promise<Report> {
  const { agent, instructions, prompt, budgetUsd, timeoutMs } = question;
  const workers = defaultWorkers();
  requireAgent(agent, workers, process.env);
  const worker = workers[agent];
  const model = question.model ?? worker.models.haiku;
  const folder = join(home, 'empty');
  mkdirSync(folder);
  const command = { program: worker.program, cwd: folder, timeoutMs };
  const env = { ...process.env, PWD: folder, TFORGE: 'off' };
  const scratch = (name: string, text: string) => write(join(home, name), text);
  const assignment: Assignment = {
    ...{
      folder,
      root: folder,
      files: [],
      tools: [],
      maxTurns: 1,
      effort: 'low',
      isThinking: false,
    },
    ...{ env, model, prompt, budgetUsd, scratch },
    shared: { text: instructions, file: scratch('instructions.md', instructions) },
    async ask(args) {
      const lines: string[] = [];
      return {
        ...(await processes.run({ ...command, env, args, onLine: (line) => lines.push(line) < 0 })),
        lines,
      };
    },
  };
  const { overlay = {}, ...launch } = await worker.launch(assignment);
  for (const [name, text] of Object.entries(overlay)) write(join(folder, name), text);
  const report: Report = {
    model,
    turns: 0,
    tokens: NO_TOKENS,
    reply: '',
    written: [],
    refused: [],
    hasEnded: false,
  };
  const onLine = worker.listen(report, assignment);
  const exit = await processes.run({
    ...command,
    ...launch,
    env: { ...env, ...launch.env },
    onLine,
  });
  worker.readErrors?.(report, exit.output);
  if (exit.isTimedOut) throw new Error(`The model gave no answer in ${timeoutMs / 1000} s.`);
  if (report.stop || exit.code !== 0 || !report.reply.trim())
    throw new Error(
      `${worker.program} gave no answer: ${report.stop?.message ?? (exit.output.trim().slice(0, 300) || 'it said nothing')}`,
    );
  return report;
}

/** One question to the user's own agent CLI, with no tools and in an empty folder. */
export async function askOnce(question: Question): Promise<Report> {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'tforge-ask-')));
  const processes = new Processes(new AbortController().signal);
  try {
    return await askIn(home, processes, question);
  } finally {
    await processes.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  }
}
