export type Files = Record<string, string>;

/** One job for an agent, in a small Node project with no dependencies. */
export interface LiveTask {
  name: string;
  prompt: string;
  /** The repository that the agent starts in. */
  files: Files;
  /** A `node:test` module, which is put at the project's root only when the agent has ended. */
  hidden: string;
  /** Files that make it pass. They prove that the task can be solved, and no agent sees them. */
  solution: Files;
}

export const TEST_HEADER = `import assert from 'node:assert/strict';
import { test } from 'node:test';
`;
