import { EditError, undoEdit, writeChanges } from '@tf/codemap/edit';
import * as z from 'zod/mini';
import type { ToolContext } from '../../context.ts';
import { undoOptions } from '../../editing.ts';
import { about, flag, optionalText } from '../../fields.ts';
import { changesFor } from '../../patching/changes.ts';
import { timeout } from '../../running/fields.ts';
import { run, verdictOf } from '../../running/run.ts';
import { outputLines } from '../../running/shown.ts';
import { forgetSeen } from '../../seen.ts';
import { runTests } from '../../stacks/testing.ts';
import { type Answer, defineTool } from '../../tool.ts';

const PASSED_TOKENS = 250;

const replacement = z.strictObject({
  file: z.string().check(z.minLength(1)),
  old: z.optional(z.string()),
  new: z.string(),
  all: z.optional(z.boolean()),
});

async function runCheck(
  line: string,
  timeoutSeconds: number | undefined,
  context: ToolContext,
): Promise<Answer> {
  const ran = await run(line, { cwd: context.cwd, timeoutSeconds });
  const hasFailed = ran.status !== 'passed';
  const output = await outputLines(ran, context, hasFailed ? context.budget * 0.9 : PASSED_TOKENS);
  return { data: ran, lines: [verdictOf(ran), ...output], hasFailed };
}

/** Returns why it could not be undone, as when the check rewrote a file. */
function undo(id: string, context: ToolContext): string | undefined {
  try {
    undoEdit(undoOptions(context), id);
    return undefined;
  } catch (error) {
    if (error instanceof EditError) return error.message;
    throw error;
  }
}

export const tool = defineTool({
  summary: 'Replace text in many files, all or nothing, and undo it if a check fails.',
  input: {
    edits: about(
      '[{file, old, new, all?}]. With no old, it creates the file',
      z.array(replacement).check(z.minLength(1)),
    ),
    check: optionalText('a command line that must pass'),
    test: flag('the tests that reach these files must pass'),
    keep: flag('keep the edits even if that fails'),
    timeout,
  },
  stdin: 'edits',
  async run({ edits, check, test, keep, timeout }, context) {
    const map = await context.map();
    const changes = changesFor(edits, (file) => map.locate(context.target(file)));
    const id = writeChanges(changes, undoOptions(context));
    const files = changes.map(({ file }) => file);
    forgetSeen(context.root, files);

    const checks: Answer[] = [];
    const unrun = (error: Error): Answer => ({
      data: {},
      lines: [`NOT RUN: ${error.message}`],
      hasFailed: true,
    });
    if (check) checks.push(await runCheck(check, timeout, context).catch(unrun));
    if (test && !checks[0]?.hasFailed)
      checks.push(
        await runTests({ changed: true, changedFiles: files, timeout }, context).catch(unrun),
      );
    const hasFailed = checks.some((one) => one.hasFailed);
    const obstacle = hasFailed && !keep ? undo(id, context) : undefined;
    const isUndone = hasFailed && !keep && !obstacle;
    const outcome = isUndone
      ? `The check failed, so the edits were undone: ${files.join(', ')}`
      : `${obstacle ? `NOT UNDONE, as ${obstacle} ` : ''}Changed ${files.join(', ')}. Undo id: ${id}`;
    return {
      data: {
        id: isUndone ? undefined : id,
        files,
        isUndone,
        checks: checks.map(({ data }) => data),
      },
      lines: [outcome, ...checks.flatMap(({ lines }) => lines)],
      hasFailed,
      isPartial: checks.some((one) => one.isPartial),
    };
  },
});
