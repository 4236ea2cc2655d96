import type { ToolCall } from '@tf/transcripts';
import { noteConsulted } from '../calls.ts';
import { isOwnTool } from '../code/own-tools.ts';
import { indexedSearch } from '../code/searches.ts';
import { signatureNote } from '../code/signature-note.ts';
import { isActive, type SessionContext } from '../context.ts';
import { isCommandLeftAlone, isPathLeftAlone } from '../leave-alone.ts';
import { offerNotes } from '../memory/offers.ts';
import { agentState } from '../state.ts';
import { distilled } from './distilled.ts';
import { fileRequestOf } from './file-request.ts';
import type { Finished, Output, Shortener, Shortening } from './finished.ts';
import { cutEntry, withFooter } from './footer.ts';
import { toolJson } from './json.ts';
import { fold, reread } from './reads.ts';
import { expectRepeat, takeRepeat } from './repeats.ts';
import { compaction, repeatedRun } from './runs.ts';
import {
  type InContext,
  isWorthComparing,
  recall,
  remember,
  sightingsOf,
  subjectShownBy,
} from './sightings.ts';
import { isFetch, track } from './track.ts';
import { viewOf } from './view.ts';

/** The first that gains enough is shown. */
const SHORTENERS: readonly Shortener[] = [
  reread,
  fold,
  repeatedRun,
  indexedSearch,
  compaction,
  distilled,
  toolJson,
];

/** What a call asks for. Undefined if its result is to be shown as it is. */
function examine(context: SessionContext, agent: string, call: ToolCall) {
  const { action } = call;
  if (!isActive(context) || isFetch(action) || isOwnTool(call)) return undefined;
  const request = fileRequestOf(action, agentState(context.state, agent).cwd ?? context.cwd);
  if (request && isPathLeftAlone(context, request.path)) return undefined;
  if (action.kind === 'shell' && isCommandLeftAlone(context.config, action.command))
    return undefined;
  return { request, subject: subjectShownBy(call, request) };
}

/**
 * The earlier calls that a result could be compared with. The adapter looks them up in the agent's
 * conversation, and gives `afterCall` those that it finds.
 */
export function earlierCalls(
  context: SessionContext,
  agent: string,
  call: ToolCall,
  output: Output,
): string[] {
  const mayCompare = !output.mustStayWhole && isWorthComparing(context, output);
  const subject = mayCompare ? examine(context, agent, call)?.subject : undefined;
  const sightings = subject ? sightingsOf(context, subject, output) : [];
  return [...new Set(sightings.flatMap(({ pieces }) => pieces.map(({ id }) => id)))];
}

async function shorten(finished: Finished): Promise<Shortening | undefined> {
  const { context, request, output } = finished;
  const { stash } = context;
  // Read would number the lines of a stashed listing a second time.
  const fetchCall = (id: string) =>
    request ? `repeat the call or run tforge show ${id}` : `Read ${stash.pathOf(id)}`;
  for (const shortener of SHORTENERS) {
    const shortening = await shortener(finished);
    if (!shortening || output.canShow?.(shortening.text) === false) continue;
    const text = withFooter(shortening, output, { stash, fetchCall });
    if (text) return { ...shortening, text };
  }
  return undefined;
}

function record(finished: Finished, shown: Shortening): void {
  const { context, output } = finished;
  expectRepeat(finished, shown);
  context.saveState();
  context.ledger(cutEntry(output, shown));
}

async function replacementOf(
  context: SessionContext,
  agent: string,
  call: ToolCall,
  output: Output | undefined,
  inContext: InContext,
): Promise<string | undefined> {
  const state = agentState(context.state, agent);
  const examined = output && examine(context, agent, call);
  const { request, subject } = examined ?? {};
  const isRepeat = output && takeRepeat({ state, call, output, request });
  track(context, agent, call, output?.exitCode === 0);
  noteConsulted(context, agent, call);
  if (!output || !examined) return undefined;
  if (call.action.kind === 'edit') {
    const note = signatureNote(context, call.action);
    if (note) context.ledger({ type: 'added', mechanism: 'signatures', chars: note.length });
    return note && `${output.text}\n${note}`;
  }

  const viewed = request && output.exitCode === 0 ? viewOf(context, request, output.text) : {};
  const recalled = subject && recall(context, subject, output, inContext);
  const finished = { context, state, call, output, request, ...viewed, earlier: recalled?.earlier };
  const shown = isRepeat ? undefined : await shorten(finished);
  if (shown) record(finished, shown);
  if (isRepeat) context.saveState();
  if (subject) remember(finished, subject, shown, recalled?.sighting);
  return shown?.text;
}

/** The output itself, if a text that starts with all of it could be shown. */
const extendable = ({ text, shownChars, canShow }: Output): string | undefined =>
  shownChars === undefined && canShow?.(text) !== false ? text : undefined;

/**
 * Takes note of a finished call, and returns the text to show in place of its output, if any. The
 * adapter passes no output where it cannot replace one.
 */
export async function afterCall(
  context: SessionContext,
  agent: string,
  call: ToolCall,
  output?: Output,
  inContext: InContext = new Map(),
): Promise<string | undefined> {
  if (!isActive(context)) return undefined;
  const cuttable = output?.mustStayWhole ? undefined : output;
  const shown = await replacementOf(context, agent, call, cuttable, inContext);
  if (output?.exitCode !== 0) return shown;
  const text = shown ?? extendable(output);
  const notes = text !== undefined && (await offerNotes(context, agent, call));
  return notes ? `${text}\n\n${notes}` : shown;
}
