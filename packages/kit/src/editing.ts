import { join } from 'node:path';
import { CodeMapError } from '@tf/codemap';
import {
  type Edit,
  EditError,
  type EditReport,
  editCode,
  type UndoOptions,
} from '@tf/codemap/edit';
import { isUnwritable, LockedError } from '@tf/store';
import type { ToolContext } from './context.ts';
import { lastSeen, noteSeen, projectData } from './seen.ts';
import { neighbourLines } from './text/neighbours.ts';
import { range } from './text/words.ts';
import type { Answer } from './tool.ts';

const CALLERS_LISTED = 10;

const DONE: Record<Edit['op'], string> = {
  replace: 'Replaced',
  lines: 'Edited',
  before: 'Inserted',
  after: 'Inserted',
  field: 'Added a field to',
  move: 'Moved',
};

export const undoOptions = ({ root, isDenied }: ToolContext): UndoOptions => ({
  journalFolder: join(projectData(root), 'edits'),
  isDenied: (path) => isDenied('edit', path),
});

function reportLines({ id, results, files, callers, tests }: Omit<EditReport, 'hashes'>): string[] {
  const others = files.filter((file) => !results.some((result) => result.file === file));
  return [
    ...results.map(({ op, qualifiedName, file, line, endLine, remarks = [] }) =>
      [`${DONE[op]} ${qualifiedName} (${file}:${range(line, endLine)})`, ...remarks].join('; '),
    ),
    ...(others.length > 0 ? [`Also changed: ${others.join(', ')}`] : []),
    `Undo id: ${id}`,
    ...neighbourLines({ callers, tests }, CALLERS_LISTED),
  ];
}

/** What every editing tool does, once it has put its input as edits. */
export async function applyEdits(typed: readonly Edit[], context: ToolContext): Promise<Answer> {
  const { root, target } = context;
  const edits = typed.map((edit) => ({
    ...edit,
    symbol: target(edit.symbol),
    ...(edit.op === 'move' ? { to: target(edit.to) } : {}),
  }));
  const options = { ...undoOptions(context), expected: lastSeen(root) };
  const { hashes, ...report } = await editCode(await context.map(), edits, options).catch(
    (cause) => {
      const isRefusal = [EditError, CodeMapError, LockedError].some(
        (kind) => cause instanceof kind,
      );
      if (!isRefusal && !isUnwritable(cause)) throw cause;
      throw new Error(`Nothing was changed. ${cause.message}`, { cause });
    },
  );
  noteSeen(root, hashes);
  return { data: report, lines: reportLines(report) };
}
