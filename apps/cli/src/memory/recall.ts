import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { formatRecollection, formatSession, recall, recallSession } from '@tf/engine/memory';
import { Command } from 'commander';
import { progress } from '../ui/output.ts';
import { caller, here, type JsonOption, report, wholeNumber } from './shared.ts';

interface Options extends JsonOption {
  session?: string;
  all?: boolean;
  limit?: number;
  logs?: string;
}

const PROGRESS_EVERY = 10;

function onProgress(done: number, total: number): void {
  if (done === total - 1) progress('');
  else if (done % PROGRESS_EVERY === 0) progress(`Reading sessions: ${done} of ${total}`);
}

async function run(query: string[], options: Options): Promise<void> {
  const { session, all, limit, logs } = options;
  if (logs && !existsSync(logs)) throw new Error(`${logs} does not exist.`);
  const scope = { ...here(), all, paths: logs ? [resolve(logs)] : [], onProgress };
  const words = query.join(' ');
  if (session !== undefined) {
    const details = await recallSession(scope, session);
    return report(options, details, () => formatSession(details, words));
  }
  const found = await recall({ ...scope, words, limit, caller: caller() });
  for (const warning of found.warnings) console.error(`tforge: ${warning}`);
  const footer = 'Details: tforge recall --session ID';
  const nothing = all
    ? 'Nothing found.'
    : 'Nothing found in this project. --all searches every one.';
  report(options, found, () => formatRecollection(found, footer, all) || nothing);
}

export const recallCommand = () =>
  new Command('recall')
    .description("search this project's notes and past sessions")
    .argument('[words...]', 'plain words; with none, the newest sessions are listed')
    .option('--session <id>', 'what was asked and done in one session')
    .option('--all', 'search the sessions of every project')
    .option('--limit <n>', 'how many sessions to list (default: 5)', wholeNumber)
    .option('--logs <folder>', "also take in the logs in a folder, beside the agents' own")
    .option('--json', 'print JSON')
    .action(run);
