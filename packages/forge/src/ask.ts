import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Agent } from './plan/schema.ts';
import { Processes } from './processes.ts';
import { drive } from './workers/drive.ts';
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
  const scratch = (name: string, text: string) => write(join(home, name), text);
  const assignment: Omit<Assignment, 'ask'> = {
    folder,
    root: folder,
    files: [],
    tools: [],
    maxTurns: 1,
    effort: 'low',
    isThinking: false,
    env: process.env,
    model,
    prompt,
    budgetUsd,
    scratch,
    shared: { text: instructions, file: scratch('instructions.md', instructions) },
  };
  const { report, isTimedOut } = await drive(worker, processes, assignment, {
    timeoutMs,
    prepare(overlay) {
      for (const [name, text] of overlay) write(join(folder, name), text);
    },
  });
  if (isTimedOut) throw new Error(`The model gave no answer in ${timeoutMs / 1000} s.`);
  if (report.stop || !report.reply.trim())
    throw new Error(
      `${worker.program} gave no answer: ${report.stop?.message ?? 'it said nothing'}`,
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
