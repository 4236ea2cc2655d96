import type { Call, Step } from '@tf/prune';
import type { ToolResult } from '@tf/transcripts';
import type { SessionContext } from '../context.ts';
import { folderAfter, footprintOf } from '../footprint.ts';
import { isNote, shorteningIn } from '../notes.ts';
import { digest } from '../stash.ts';
import type { AnsweredCall, Exchange, Removal } from './exchange.ts';
import { noteOf, scopeOf } from './removal.ts';

/** What the API wraps around a call and its result. */
const CALL_OVERHEAD_CHARS = 120;

/** A pipe hides a command's exit code, so a failure may show only in how its output ends. */
const FAILURE = [
  /\b[1-9]\d* (failed|failing|failures?|errors?)\b/i,
  /^[^\w\n]{0,8}(FAIL|FAILED|ERROR|[Ee]rror|fatal|panic|Traceback|not ok|npm (ERR!|error))(?![\w-])/m,
  /\berror( [A-Z]+\d+)?: |\w(Error|Exception): |\*\*\* .{0,200}Error \d|BUILD FAIL|Segmentation fault/,
];
const ENDING_CHARS = 2000;

export interface MeasuredCall extends Call {
  removal?: Omit<Removal, 'note'>;
  cwd: string;
}

export interface MeasuredStep extends Step {
  calls: MeasuredCall[];
}

/** The background tasks that have reported, and have not been resumed since. */
function completedIn(conversation: readonly Exchange[]): Set<string> {
  const completed = new Set<string>();
  for (const { calls, completedTasks = [] } of conversation) {
    for (const { result } of calls) if (result?.resumedTask) completed.delete(result.resumedTask);
    for (const task of completedTasks) completed.add(task);
  }
  return completed;
}

/** Turns a conversation into the sizes and facts that `@tf/prune` plans with. */
export class Measurer {
  /** A plan is made many times over the same calls. */
  readonly #known = new WeakMap<ToolResult, MeasuredCall>();
  readonly #anyPath: string;

  constructor(
    private readonly context: SessionContext,
    private readonly charsPerToken: number,
  ) {
    this.#anyPath = context.stash.pathOf(digest(''));
  }

  measure(conversation: readonly Exchange[]): MeasuredStep[] {
    let { cwd } = this.context;
    const completed = completedIn(conversation);
    const measureNext = (one: AnsweredCall) => {
      const measured = this.#measureCall(one, cwd);
      if (!measured) return [];
      cwd = measured.cwd;
      // A background task's brief is needed until its report is in.
      const task = measured.removal?.call.action.kind === 'record' && one.result?.startedTask;
      return task && !completed.has(task) ? { ...measured, frees: 0 } : measured;
    };
    return conversation.map(({ thinkingChars, otherChars, calls, isAnchored }) => ({
      thinking: thinkingChars / this.charsPerToken,
      other: otherChars / this.charsPerToken,
      calls: calls.flatMap(measureNext),
      isAnchored: isAnchored || calls.some(({ result }) => !result),
    }));
  }

  #measureCall({ call, result }: AnsweredCall, cwd: string): MeasuredCall | undefined {
    if (!result) return undefined;
    const known = this.#known.get(result);
    if (known) return known;

    const footprint = footprintOf(call, cwd);
    const scope = scopeOf(call, result, footprint);
    const removal = scope && { scope, call, result };
    const chars = JSON.stringify(call.input).length + result.text.length + CALL_OVERHEAD_CHARS;
    const going = scope === 'call' ? chars : result.text.length;
    const isCheck = call.action.kind === 'shell' && footprint.views.length === 0;
    const shortening = shorteningIn(result.text);
    const views = footprint.views.map((view) => (shortening ? { ...view, isWhole: false } : view));
    const ending = result.text.slice(-ENDING_CHARS);
    const measured = {
      id: call.id,
      tokens: chars / this.charsPerToken,
      frees: removal ? (going - noteOf(removal, this.#anyPath).length) / this.charsPerToken : 0,
      views: isNote(result.text) || result.isError ? [] : views,
      leansBack: shortening?.leansBack,
      changes: footprint.changes,
      goal: footprint.goal,
      failed: result.isError || (isCheck && FAILURE.some((sign) => sign.test(ending))),
      removal,
      cwd: result.isError ? cwd : folderAfter(footprint, this.context.cwd),
    };
    this.#known.set(result, measured);
    return measured;
  }
}
