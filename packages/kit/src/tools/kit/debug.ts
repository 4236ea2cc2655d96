import { stripVTControlCharacters } from 'node:util';
import { commitOf } from '@tf/git';
import { note } from '@tf/text';
import type { ToolContext } from '../../context.ts';
import { decodeLoosely } from '../../data/decode.ts';
import { readInput, readPiped } from '../../data/input.ts';
import { optionalText } from '../../fields.ts';
import { diffOf, hunkLines } from '../../review/hunks.ts';
import { versionsOf } from '../../review/versions.ts';
import { commandWords, timeout } from '../../running/fields.ts';
import { commandFrom, run, verdictOf } from '../../running/run.ts';
import { outputLines } from '../../running/shown.ts';
import { defineTool } from '../../tool.ts';
import { resolveTrace } from '../../trace/resolve.ts';

const OUTPUT_SHARE = 0.45;
const MAX_DIFF_LINES = 30;
const NOTHING_GIVEN = 'Give a command after --, a trace with --trace or --text, or pipe one in.';

/** What broke is most often what has just changed. Files that the failure names come first. */
async function uncommitted(files: string[], context: ToolContext): Promise<string[]> {
  const from = commitOf(context.root, 'HEAD');
  if (!from) return [];
  const all = (await versionsOf({ title: '', from, mayFetch: true }, context, () => true)).filter(
    ({ withheld, status }) => !withheld && status !== 'added',
  );
  const named = all.filter(({ file }) => files.includes(file));
  const lines: string[] = [];
  for (const versions of named.length > 0 ? named : all.slice(0, 3))
    lines.push(
      `## Uncommitted in ${versions.file}`,
      ...hunkLines(await diffOf(versions), { isWhole: false, context: 0 }),
    );
  return lines.length > MAX_DIFF_LINES
    ? [...lines.slice(0, MAX_DIFF_LINES), note('`kit diff` shows the rest')]
    : lines;
}

async function explain(output: string, context: ToolContext) {
  const { places, files, lines } = await resolveTrace(stripVTControlCharacters(output), context);
  const code = places.length > 0 ? lines : ['It names no line of this project.'];
  return { results: places, lines: [...code, ...(await uncommitted(files, context))] };
}

export const tool = defineTool({
  summary: 'Run a failing command, or take a trace, and show the code that it names.',
  input: {
    command: commandWords('what to run, after --'),
    trace: optionalText('a file that holds the trace (default: stdin)'),
    text: optionalText('the trace itself'),
    timeout,
  },
  words: ['command'],
  async run({ command = [], trace, text, timeout }, context) {
    if (command.length === 0) {
      const given = async () =>
        trace ? readInput(trace, context) : readPiped(context, NOTHING_GIVEN);
      const { results, lines } = await explain(
        text ?? decodeLoosely((await given()).bytes),
        context,
      );
      return { data: { results }, lines, hasFailed: results.length === 0 };
    }
    const ran = await run(commandFrom(command), { cwd: context.cwd, timeoutSeconds: timeout });
    const shown = [
      verdictOf(ran),
      ...(await outputLines(ran, context, context.budget * OUTPUT_SHARE)),
    ];
    const needsCode = ran.status === 'failed' || ran.status === 'timed out';
    const { results, lines } = needsCode
      ? await explain(ran.output, context)
      : { results: [], lines: [] };
    return {
      data: { ...ran, results },
      lines: [...shown, ...lines],
      hasFailed: ran.status !== 'passed',
    };
  },
});
