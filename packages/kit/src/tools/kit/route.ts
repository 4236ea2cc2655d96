import { commitOf } from '@tf/git';
import type { ToolContext } from '../../context.ts';
import { text } from '../../fields.ts';
import { ifMapped } from '../../if-mapped.ts';
import { reviewBundle } from '../../review/bundle.ts';
import { comparisonOf } from '../../review/versions.ts';
import { captures } from '../../stacks/stack.ts';
import { defineTool } from '../../tool.ts';
import { framesIn } from '../../trace/frames.ts';
import { resolveTrace } from '../../trace/resolve.ts';
import { tool as read } from '../read.ts';

const MAX_SYMBOLS = 3;
const FAILURE = /error|exception|traceback|panic|fail|fatal/i;
/** Only a request that names the local change: "review the design" asks for no diff. */
const REVIEW =
  /\breview (?:(?:my|the|this|these|our|current|uncommitted|local|latest) )+(?:changes?|diff|branch|edits|patch)\b(?! (?:in|to|of|from|since|against|on)\b)/i;

async function symbolLines(prompt: string, context: ToolContext): Promise<string[]> {
  const names = captures(
    prompt,
    /(?<!`)`([A-Za-z_$][\w$]*(?:(?:\.|::)[A-Za-z_$][\w$]*)?)(?:\(\))?`(?!`)/g,
  );
  const targets: string[] = [];
  for (const name of names.slice(0, MAX_SYMBOLS * 4)) {
    const found = await ifMapped((await context.map()).symbols(name));
    // A guess that is wrong costs more than no guess.
    const [only] = found;
    const isSure =
      found.length === 1 &&
      only &&
      !/^(?:field|variant|variable|heading|block)$/.test(only.kind) &&
      name.endsWith(only.name);
    if (isSure) targets.push(`${only.file}#${only.qualifiedName}`);
  }
  return targets.length > 0
    ? (await read.run({ targets: targets.slice(0, MAX_SYMBOLS), context: true }, context)).lines
    : [];
}

/** The first that has something to show is taken. */
const ROUTES: Record<string, (prompt: string, context: ToolContext) => Promise<string[]>> = {
  trace: async (prompt, context) =>
    FAILURE.test(prompt) && framesIn(prompt).length > 0
      ? (await resolveTrace(prompt, context)).lines
      : [],
  review: async (prompt, context) =>
    REVIEW.test(prompt) && commitOf(context.root, 'HEAD')
      ? (await reviewBundle(comparisonOf(context.root), context)).lines
      : [],
  symbols: symbolLines,
};

export const tool = defineTool({
  summary: 'The code that a prompt calls for: that of its trace, its review or its `symbols`.',
  input: { prompt: text('what the user wrote') },
  stdin: 'prompt',
  async run({ prompt }, context) {
    for (const [route, linesFor] of Object.entries(ROUTES)) {
      const lines = await linesFor(prompt, context);
      if (lines.length > 0) return { data: { route, text: lines.join('\n') }, lines };
    }
    return { data: { route: null, text: '' }, lines: [] };
  },
});
