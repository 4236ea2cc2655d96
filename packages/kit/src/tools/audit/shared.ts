import type { Audits, Problem, Scope } from '@tf/codemap/audit';
import { note, plural } from '@tf/text';
import type { ToolContext } from '../../context.ts';
import { mapOptions } from '../../map-options.ts';
import { limit, within } from '../../query-fields.ts';
import { firstFew } from '../../text/lists.ts';

export const scope = { path: within, limit };

/** Runs one audit on the project's index, with the path as the caller typed it. */
export async function audited<Input extends Scope, Result>(
  { map, config: { codemap }, isDenied, target }: ToolContext,
  input: Input,
  run: (audits: Audits, options: Input) => Promise<Result>,
): Promise<Result> {
  const { openAudits } = await import('@tf/codemap/audit');
  // The map shows the progress of a first index.
  const { roots } = await (await map()).index();
  const audits = openAudits({ roots, ...mapOptions(codemap, isDenied) });
  try {
    return await run(audits, { ...input, path: input.path && target(input.path) });
  } finally {
    audits.close();
  }
}

/** An audit that could not look everywhere says so before its results. */
export const unreadNote = ({ unread }: { unread: string[] }): string[] =>
  unread.length > 0
    ? [
        note(
          `not read, as over codemap.maxFileKb: ${plural(unread.length, 'file')}: ${firstFew(unread)}`,
        ),
      ]
    : [];

export const problemRow = ({ line, rule, message }: Problem): string =>
  `${line} ${rule}: ${message}`;
