import { clip, plural } from '@tf/text';
import { formatCommand } from '../sessions/format.ts';
import { ageOf, oneLine } from '../text.ts';
import type { Checkpoint } from './brief.ts';
import { HANDOFF_LABELS, type Handoff } from './handoff.ts';

const MAX_BRIEF_CHARS = 900;

export interface Since {
  now: number;
  /** The subjects of the commits made since, newest first. Undefined outside a repository. */
  commits?: string[];
}

/** A line, which lays itself out in the characters that it is given. */
type Line = (chars: number) => string;

const prose = (label: string, text: string): Line[] =>
  text ? [(chars) => clip(`${label}: ${oneLine(text)}`, chars)] : [];

/** As many of the leading items as fit, and a count of the rest. */
function listing(label: string, items: readonly string[], gap: string): Line[] {
  const lay = (count: number) =>
    `${label}: ${items.slice(0, count).join(gap)}${count < items.length ? ` (+${items.length - count})` : ''}`;
  const fitted: Line = (chars) => {
    let count = Math.min(items.length, 20);
    while (count > 1 && lay(count).length > chars) count--;
    return clip(lay(count), chars);
  };
  return items.length > 0 ? [fitted] : [];
}

/** Short lines stay whole, and the long ones share what is left. */
function fit(head: string, lines: readonly Line[]): string {
  let left = MAX_BRIEF_CHARS - head.length - lines.length;
  const laid = lines.map((line) => ({ line, text: line(MAX_BRIEF_CHARS) }));
  const shortestFirst = laid.toSorted((a, b) => a.text.length - b.text.length);
  for (const [index, one] of shortestFirst.entries()) {
    one.text = one.line(Math.floor(left / (laid.length - index)));
    left -= one.text.length;
  }
  return [head, ...laid.map(({ text }) => text)].join('\n');
}

function commitLine({ commits }: Since): Line[] {
  if (!commits) return [];
  if (commits.length === 0) return [() => 'No commits since.'];
  return listing(`${plural(commits.length, 'commit')} since`, commits.map(oneLine), '; ');
}

const headOf = (what: string, sessionId: string, at: number, { now }: Since): string =>
  `${what} session ${oneLine(sessionId.slice(0, 8))}, ${ageOf(at, now)}. Check it against git before relying on it.`;

/** A brief for an agent to carry on from, in at most 900 characters. */
export function formatBrief(sessionId: string, checkpoint: Checkpoint, since: Since): string {
  const { at, goal, files, commands, reply } = checkpoint;
  const [last = '', before = ''] = checkpoint.requests.filter((one) => one !== goal).reverse();
  const ran = commands.map((command) => formatCommand(command, 60)).reverse();
  return fit(headOf('Brief of', sessionId, at, since), [
    ...prose('Goal', goal),
    ...prose('Then', clip(before, 100)),
    ...prose('Last request', last),
    ...listing('Changed', files.toReversed(), ', '),
    ...listing('Ran, latest first', ran, '; '),
    ...prose('Last reply', reply),
    ...commitLine(since),
  ]);
}

export function formatHandoff({ sessionId, at, lines }: Handoff, since: Since): string {
  return fit(headOf('Handoff from', sessionId, at, since), [
    ...HANDOFF_LABELS.flatMap((label, index) => prose(label, lines[index] ?? '')),
    ...commitLine(since),
  ]);
}
