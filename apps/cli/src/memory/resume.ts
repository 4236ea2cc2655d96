import { randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { listBriefs, placeOf, resume, saveHandoff } from '@tf/engine/memory';
import { ageOf } from '@tf/memory';
import { clip } from '@tf/text';
import { Command } from 'commander';
import { jsonOption } from '../options.ts';
import { caller, here, type JsonOption, report, wholeNumber } from './shared.ts';

interface Options extends JsonOption {
  session?: string;
  checkpoint?: number;
  list?: boolean;
}

async function list(options: Options): Promise<void> {
  const { cwd, config } = here();
  const briefs = (await listBriefs(placeOf(cwd), config)).map(
    ({ sessionId, agent, worktree, at, goal, earlier }) => {
      return { sessionId, agent, worktree, at, goal, checkpoints: earlier.length };
    },
  );
  const lines = briefs.map(
    ({ sessionId, at, goal }) => `${sessionId} ${ageOf(at, Date.now())}: ${clip(goal, 80)}`,
  );
  report(options, { briefs }, () => lines.join('\n') || 'No briefs yet.');
}

async function run(options: Options): Promise<void> {
  if (options.list) return list(options);
  const { session, checkpoint } = options;
  const resumed = await resume({ ...here(), caller: caller(), session, checkpoint });
  report(options, resumed, () => resumed.text);
}

export const resumeCommand = () =>
  new Command('resume')
    .description('print the newest brief of this project, to carry on from')
    .option('--session <id>', "that session's brief")
    .option('--checkpoint <n>', 'as it was so many turns earlier', wholeNumber)
    .option('--list', 'list the briefs')
    .addOption(jsonOption())
    .action(run);

export const handoffCommand = () =>
  new Command('handoff')
    .description('save five lines for the next session to start with')
    .argument(
      '[lines...]',
      '"Done: …" "Stopped at: …" "Decisions: …" "Failed: …" "Next: …", or on stdin',
    )
    .action(async (lines: string[]) => {
      const given =
        lines.length > 0 || process.stdin.isTTY ? lines.join('\n') : await text(process.stdin);
      if (!saveHandoff(placeOf(process.cwd()), caller() ?? randomUUID(), given))
        throw new Error(
          'Nothing was saved. A handoff has lines that begin "Done:", "Stopped at:", "Decisions:", "Failed:" and "Next:".',
        );
      console.log('Handoff saved. The next session here starts with it.');
    });
