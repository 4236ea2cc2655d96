import { type Choice, compact, select } from './compact.ts';
import { noteOf } from './markers.ts';
import { render } from './render.ts';
import { ALARM, isBlank, matches } from './shared/lines.ts';
import { indentOf } from './shared/spans.ts';
import type { Compaction, Run } from './types.ts';
import { showsAnyText } from './viewers.ts';

/** Longer runs are not compared: no host would have shown the earlier one whole. */
const MAX_COMPARED = 500_000;
const LAST_LINES = 3;
const GONE = { named: 5, characters: 120 };

/** How runners and linters head a failure, where they use no word of trouble. */
const HEADING =
  /^\s*(?:\d+\) |● |_{3,} .* _{3,}$|rspec |-{4} .* -{4}$)|\[E\]$|^\S+:\d+(?::\d+)?:? /;
/** Mocha spreads a test's name over the lines below its number. */
const NUMBERED = /^\s*\d+\) /;
const NAME_LINES = 3;
const VERDICT =
  /\b\d+ (?:pass|test|example|skip|pending|problem|issue)|^(?:ok|OK|PASS)\b|\b(?:Tests?(?: run| Files)?|Passed|Total):? +\d|succe(?:ss|ed)/i;

/**
 * Compacts a run against the last one, which must still be in the agent's context: stretches that
 * were shown then are cut, except the verdict and the names of what fails. Undefined if that is no
 * shorter than `compact(run)`.
 */
export function delta(earlier: Run, run: Run, choice: Choice = {}): Compaction | undefined {
  if (Math.max(earlier.output.length, run.output.length) > MAX_COMPARED) return undefined;
  const now = select(run, choice);
  if (!now || now.page.views.some(showsAnyText)) return undefined;
  const then = select(earlier, choice);
  if (!then) return undefined;

  const { page, edits } = now;
  const seen = then.page.lines.filter((_, at) => !then.edits.at(at));
  const places = [...page.lines.keys()].filter((at) => !edits.at(at));
  const lines = places.map((at) => page.lines[at] ?? '');
  const isNeeded = neededLines(lines, repeatedLines(seen, lines));

  edits.release();
  const selection = edits.selectionFor('delta');
  places.forEach((at, nth) => {
    if (!isNeeded[nth] && !page.hostCuts.has(at)) selection.cut(at, at, 'same as last run');
  });
  const result = render(page, edits);
  if (!result.compactor.split('+').includes('delta')) return undefined;

  const text = result.text.replace(/\n?$/, (end) => goneNote(seen, page.lines) + end);
  const plain = compact(run, choice)?.text ?? run.output;
  return text.length < plain.length ? { ...result, text } : undefined;
}

/**
 * Marks the lines that go on as they did before. A stretch opens with a line that occurred just
 * once, which stays, so that the reader can tell which stretch is meant.
 */
function repeatedLines(seen: readonly string[], lines: readonly string[]): boolean[] {
  const placeOf = new Map<string, number | undefined>();
  for (const [at, line] of seen.entries()) placeOf.set(line, placeOf.has(line) ? undefined : at);
  let last: number | undefined;
  return lines.map((line) => {
    const goesOn = last !== undefined && seen[last + 1] === line;
    last = goesOn ? (last ?? 0) + 1 : isBlank(line) ? undefined : placeOf.get(line);
    return goesOn;
  });
}

/** What is new, what fails and the verdict, each with the headings that it is indented under. */
function neededLines(lines: readonly string[], isRepeated: readonly boolean[]): boolean[] {
  const isNeeded = lines.map(
    (line, at) =>
      !isRepeated[at] ||
      isRepeated[at + 1] === false ||
      ALARM.test(line) ||
      matches(HEADING, line) ||
      matches(VERDICT, line),
  );
  for (const [at, line] of lines.entries()) {
    if (!NUMBERED.test(line)) continue;
    const end = lines.slice(at, at + NAME_LINES + 1).findIndex((one) => one.endsWith(':'));
    isNeeded.fill(true, at, at + end + 1);
  }

  let toKeep = LAST_LINES;
  let indent = 0;
  for (let at = lines.length - 1; at >= 0; at--) {
    const line = lines[at] ?? '';
    if (isBlank(line)) continue;
    if (toKeep-- > 0 || indentOf(line) < indent) isNeeded[at] = true;
    if (isNeeded[at]) indent = indentOf(line);
  }
  return isNeeded;
}

/** A gap cannot show what is no longer there. Lines that only changed a number are not gone. */
function goneNote(seen: readonly string[], lines: readonly string[]): string {
  const shape = (line: string) => line.replace(/\d+/g, '0');
  const present = new Set(lines.map(shape));
  const gone = seen.filter((line) => !isBlank(line) && !present.has(shape(line)));
  if (gone.length === 0) return '';
  const named = (gone.length > GONE.named ? gone.filter((line) => ALARM.test(line)) : gone)
    .slice(0, GONE.named)
    .map((line) => JSON.stringify([...line.trim()].slice(0, GONE.characters).join('')));
  const examples = named.length > 0 ? `: ${named.join(', ')}` : '';
  const more = named.length > 0 && named.length < gone.length ? ', …' : '';
  return `\n${noteOf(`${gone.length} of the last run's lines are gone${examples}${more}`)}`;
}
