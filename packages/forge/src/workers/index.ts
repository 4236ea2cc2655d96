import which from 'which';
import { AGENTS, type Agent } from '../plan/schema.ts';
import { claudeCode } from './claude-code.ts';
import { codex } from './codex.ts';
import { gemini } from './gemini.ts';
import type { Worker } from './worker.ts';

export type Workers = Record<Agent, Worker>;

/** A fresh set, since a worker may remember what it learns about its host during a run. */
export const defaultWorkers = (): Workers => ({
  'claude-code': claudeCode(),
  codex: codex(),
  gemini: gemini(),
});

const isInstalled = ({ program }: Worker, env: NodeJS.ProcessEnv): boolean =>
  which.sync(program, { nothrow: true, path: env.PATH }) !== null;

/** Throws if an agent's CLI is missing, and says how to get it or what else is there. */
export function requireAgent(agent: Agent, workers: Workers, env: NodeJS.ProcessEnv): void {
  const { program, install } = workers[agent];
  if (isInstalled(workers[agent], env)) return;
  const other = AGENTS.find((name) => isInstalled(workers[name], env));
  const instead = other ? `, or use \`--agent ${other}\`` : '';
  throw new Error(
    `The \`${program}\` command was not found on PATH. Install it with \`${install}\`${instead}.`,
  );
}
