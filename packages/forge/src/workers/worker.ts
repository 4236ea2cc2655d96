import type { Effort, Tier, Tool } from '../plan/schema.ts';
import type { Command, Exit } from '../processes.ts';
import type { Usage } from '../usage.ts';

/** All that one worker is given. */
export interface Assignment {
  /** The copy of the project that it works in. */
  folder: string;
  /** The project itself, which it must not reach. */
  root: string;
  /** The part of the prompt that is the same for all workers, and the file that holds it. */
  shared: { text: string; file: string };
  prompt: string;
  env: NodeJS.ProcessEnv;
  /** The files that it may write. */
  files: readonly string[];
  model: string;
  effort: Effort;
  isThinking: boolean;
  tools: readonly Tool[];
  maxTurns: number;
  budgetUsd: number;
  /** Writes a file outside the copy, and returns its path. */
  scratch(name: string, text: string): string;
  /** Runs the worker's program for an answer, with no model call. */
  ask(args: string[]): Promise<Exit & { lines: string[] }>;
}

export interface Launch extends Pick<Command, 'input'> {
  args: string[];
  env?: NodeJS.ProcessEnv;
  /** Files that the host reads from its folder. They are laid over the copy. */
  overlay?: Record<string, string>;
}

/** Why a worker ended before it was done. */
export interface Stop {
  kind:
    | 'turn-limit'
    | 'over-budget'
    | 'rate-limited'
    | 'unavailable'
    | 'logged-out'
    | 'worker-error';
  message: string;
  /** When a limit lifts, in epoch milliseconds. */
  resetsAt?: number;
}

/** What a worker's events have shown so far. */
export interface Report extends Usage {
  /** Its last words. */
  reply: string;
  /** The files that its host wrote, and refused to write, by the paths that the host gave. */
  written: string[];
  refused: string[];
  /** Whether it reached its last event. */
  hasEnded: boolean;
  stop?: Stop;
}

/** One agent CLI. It prints JSON lines, from which a report is filled in. */
export interface Worker {
  program: string;
  /** How to get it, and how to log in. */
  install: string;
  login: string;
  models: Record<Tier, string>;
  /** If it cannot open files, its prompt must hold all that it needs. */
  canRead: boolean;
  /** Its settings in the project, which are copied even if git ignores them. */
  projectFiles: readonly string[];
  launch(assignment: Assignment): Launch | Promise<Launch>;
  /** Returns a reader for the lines of one launch. The worker is ended when that returns true. */
  listen(report: Report, assignment: Assignment): (line: string) => boolean;
  /** Adds what only its error output shows. */
  readErrors?(report: Report, stderr: string): void;
}
