import { covers } from '@tf/guards';
import type { ToolCall } from '@tf/transcripts';
import type { SessionContext } from '../context.ts';
import { digest } from '../stash.ts';
import type { Sighting } from '../state.ts';
import type { FileRequest } from './file-request.ts';
import type { Earlier, Finished, Output, Shortening } from './finished.ts';
import { blankLinesAtStart, parseView } from './view.ts';

// The engine remembers only which calls showed what. Whether their text is still there, it learns
// from the agent's own conversation, so no prune, summary, rewind or fork can mislead it.

/** Results by the id of their call, as they now stand in one agent's conversation. */
export type InContext = ReadonlyMap<string, Output>;

/** A shorter result cannot be replaced by enough to pay for a footer. */
const MIN_CHARS = 800;
const MAX_SIGHTINGS = 300;
/** The most results that the agent may have to piece one text together from. */
const MAX_PIECES = 4;

/** What a call shows: a stretch of a file, or else the output of one command line. */
export interface Subject {
  key: string;
  request?: FileRequest;
  /** Whether the agent asked for line numbers, as with `cat -n`. Read gives them unasked. */
  wantsNumbers?: boolean;
}

export function subjectShownBy({ action }: ToolCall, request?: FileRequest): Subject | undefined {
  const wantsNumbers = action.kind === 'shell' && request?.isNumbered;
  if (request) return { key: digest(request.path), request, wantsNumbers };
  return action.kind === 'shell' ? { key: digest(action.command) } : undefined;
}

const spanOf = ({ from = 1, to = Number.POSITIVE_INFINITY }: Sighting) => ({ from, to });

/** In text that was shown without numbers, the agent cannot find a line by its number. */
const answers = (one: Sighting, { request, wantsNumbers }: Subject): boolean =>
  !request ||
  (covers(spanOf(one), request) &&
    (one.isNumbered === true || (!wantsNumbers && one.from === request.from)));

export const isWorthComparing = ({ state }: SessionContext, { text }: Output): boolean =>
  text.length >= MIN_CHARS && state.sightings.length > 0;

/** The latest first. */
export function sightingsOf(context: SessionContext, subject: Subject, output: Output): Sighting[] {
  const { key, request } = subject;
  const { guards, compaction } = context.config;
  const isOn = request ? guards.enabled && guards.rereads : compaction.enabled && compaction.deltas;
  if (!isOn || !isWorthComparing(context, output)) return [];
  return context.state.sightings
    .filter((one) => one.key === key && answers(one, subject))
    .reverse();
}

export interface Recalled {
  sighting: Sighting;
  earlier: Earlier;
}

/** The latest sighting that the agent still has before it, with all that it leans on. */
export function recall(
  context: SessionContext,
  subject: Subject,
  output: Output,
  inContext: InContext,
): Recalled | undefined {
  const { request } = subject;
  const sighting = sightingsOf(context, subject, output).find(({ pieces }) =>
    pieces.every(({ id, chars }) => inContext.get(id)?.text.trimEnd().length === chars),
  );
  const shown = inContext.get(sighting?.pieces.at(-1)?.id ?? '');
  if (!sighting || !shown || sighting.pieces.length >= MAX_PIECES) return undefined;
  const { stashId, isNumbered = false, blanks } = sighting;
  const text = stashId ? context.stash.read(stashId) : shown.text;
  if (text === undefined) return undefined;
  const view = request && parseView({ ...request, ...spanOf(sighting), isNumbered }, text, blanks);
  const earlier = { output: { ...shown, text }, view, wasShortened: stashId !== undefined };
  return { sighting, earlier };
}

/** Notes a result that a later one can be compared with. */
export function remember(
  { context, call, output, view }: Finished,
  { key, request }: Subject,
  shown: Shortening | undefined,
  earlier: Sighting | undefined,
): void {
  const chars = (shown ?? output).text.trimEnd().length;
  const leansOn = shown?.leansBack ? earlier : undefined;
  const isPartial = shown ? request && !leansOn : output.shownChars !== undefined;
  const isUseful = !isPartial && (view || !request) && (leansOn || chars >= MIN_CHARS);
  // An earlier run of the same command is no longer the last one.
  const others = context.state.sightings.filter((one) => request || one.key !== key);
  if (!isUseful && others.length === context.state.sightings.length) return;
  const sighting: Sighting = {
    key,
    pieces: [...(leansOn?.pieces ?? []), { id: call.id, chars }],
    stashId: shown && digest(output.text),
    ...(request && {
      from: request.from,
      to: Number.isFinite(request.to) ? request.to : undefined,
      isNumbered: request.isNumbered,
      blanks: blankLinesAtStart(view?.lines ?? []),
    }),
  };
  context.state.sightings = [...others, ...(isUseful ? [sighting] : [])].slice(-MAX_SIGHTINGS);
  context.saveState();
}
