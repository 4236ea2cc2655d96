import { isToolLeftAlone } from '../leave-alone.ts';
import { faultOf } from '../ledger.ts';
import type { Shortener } from './finished.ts';
import { namesFile } from './json.ts';

const CHARS_PER_TOKEN = 4;
const MAX_INPUT_CHARS = 1000;
/** For the agent's CLI to start and end, on top of the model's own time. */
const MARGIN_MS = 5000;

/** A small model's account of a large MCP result. Any failure leaves the result to the others. */
export const distilled: Shortener = async ({ context, call: { tool, input }, output }) => {
  const { distill } = context.config;
  const isLarge = output.text.length >= distill.mcpTokens * CHARS_PER_TOKEN;
  if (!distill.enabled || !distill.mcp || !isLarge || !context.runKit) return undefined;
  if (
    !tool.startsWith('mcp__') ||
    output.exitCode ||
    namesFile(input) ||
    isToolLeftAlone(context.config, tool)
  )
    return undefined;

  const asked = JSON.stringify(input).slice(0, MAX_INPUT_CHARS);
  const question = `This is what ${tool} gave for ${asked}. What in it does the caller need? Keep ids, names, totals and errors.`;
  try {
    const timeoutMs = distill.timeoutSeconds * 1000 + MARGIN_MS;
    const { answer, model, isWhole } = JSON.parse(
      await context.runKit(['distill', '--json', question], output.text, timeoutMs),
    );
    const summary = `${model}'s summary of ${isWhole ? 'the result' : "the result's start and end"}, which may be wrong`;
    return answer ? { mechanism: 'compaction', by: 'distill', text: answer, summary } : undefined;
  } catch (error) {
    context.ledger(faultOf('distill', error));
    return undefined;
  }
};
