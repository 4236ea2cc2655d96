import type { View } from '@tf/guards';
import type { ToolCall } from '@tf/transcripts';
import type { SessionContext } from '../context.ts';
import type { AgentState } from '../state.ts';
import type { FileRequest } from './file-request.ts';
import type { Viewed } from './view.ts';

/** A call's result, without what the host puts around it. */
export interface Output {
  text: string;
  exitCode: number | undefined;
  /** The size of what the host would show, where that is only a part of `text`. */
  shownChars?: number;
  /** Set where the host can show only some replacements. It is asked without the footer. */
  canShow?(text: string): boolean;
  /** The agent could not fetch a cut back, so text may only be added. */
  mustStayWhole?: boolean;
}

/** An earlier result of the same read or command, which the agent still has in its context. */
export interface Earlier {
  /** As the tool gave it, even if the agent was shown only how it differed from one before. */
  output: Output;
  view?: View;
  wasShortened: boolean;
}

/** A call whose result is about to be shown. */
export interface Finished extends Viewed {
  context: SessionContext;
  state: AgentState;
  call: ToolCall;
  output: Output;
  request?: FileRequest;
  earlier?: Earlier;
}

/** What to show in place of a result. */
export interface Shortening {
  /** The name under which `gain` and `replay` count it. */
  mechanism: string;
  /** The compactors or the guard that made it. */
  by: string;
  text: string;
  /** Says what is missing, if anything is. The footer adds how to get it. */
  summary?: string;
  /** It makes sense only beside `Finished.earlier`. */
  leansBack?: boolean;
}

/** One way to shorten a result. Undefined leaves the result to the next. */
export type Shortener = (
  finished: Finished,
) => Shortening | undefined | Promise<Shortening | undefined>;
