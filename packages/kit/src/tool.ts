import type * as z from 'zod/mini';
import type { ToolContext } from './context.ts';

/** What a tool found or did. */
export interface Answer {
  /** What `--json` prints. */
  data: object;
  /** The same for a model, most needed first: what is over the budget goes from the end. */
  lines: string[];
  /** It kept to the budget in a way of its own. */
  isFitted?: boolean;
  /** It answered only a part of the call, and `lines` says which. */
  isPartial?: boolean;
  /** What it ran or asked for did not succeed, and `lines` says how. */
  hasFailed?: boolean;
}

type Shape = z.core.$ZodShape;
export type InputOf<Fields extends Shape> = z.output<z.ZodMiniObject<Fields>>;

export interface Tool<Fields extends Shape = Shape, Name = string> {
  /** One line, for `--help` and for a model's list of tools. */
  summary: string;
  input: Fields;
  /** The fields that a command line gives in order. The others are its options. */
  words?: Name[];
  /** The field that a command line may give on stdin. */
  stdin?: Name;
  /** The setting that limits its answer, if that is not `tools.budget`. */
  budget?: 'readBudget';
  /** Its answer is always short, so a model is not told of the budget. */
  isShort?: boolean;
  run(input: InputOf<Fields>, context: ToolContext): Answer | Promise<Answer>;
}

/** Types a tool's `run` from its `input`. */
export const defineTool = <Fields extends Shape>(tool: Tool<Fields, keyof Fields & string>): Tool =>
  tool;
