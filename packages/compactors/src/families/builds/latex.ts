import { endOfRun, isBlank, matches } from '../../shared/lines.ts';
import { anyOf, runsOf, type Span } from '../../shared/spans.ts';
import type { Compactor, Page, Selection } from '../../types.ts';

const START = /^This is (?:pdf|Xe|Lua(?:HB)?|e-)?TeX, Version /;
const END = /^Transcript written on /;
const ERROR = /^! |^[^\s:]+:\d+: /;
const WARNING = /^(?:LaTeX|Package|Class) (?:\S+ )?Warning: /;
const BOX = /^(Over|Under)full \\[hv]box /;
const BANNER =
  /^ restricted (?:\\write18|system commands) enabled|^entering extended mode|^LaTeX2e <|^L3 programming layer |^Document Class: |^For additional information on amsmath|^\[Loading MPS to PDF |^Transcript written on /;
const LATEXMK =
  /^Latexmk: (?:This is |applying rule |Getting log file |Examining |Log file says )|^Rc files read:$|^-{12}$|^Run number \d+ of rule |^Running '/;
/** A file that opens, a page that ships, an image or a font. */
const LOADING =
  /\((?:[A-Z]:)?\.{0,2}\/[^\s()]*|\[\d+|[<{](?:[A-Z]:)?\.{0,2}\/[^<>{}]*[>}]|\(see the transcript file for additional information\)|[\s)\]]/g;
/** TeX breaks every line at this width, even inside a path. */
const WIDTH = 79;
/** Even with breaking turned off, a longer line is no list of files. */
const MAX_LINE = 20_000;
/** A gap of this many characters is surely longer than its marker, so that its label is shown. */
const ROOM_FOR_LABEL = 100;

export const latex: Compactor = {
  name: 'latex',
  sign: ['TeX, Version ', 'Transcript written on '],
  select(page, selection) {
    const { lines } = page;
    const passes = passesOf(lines);
    const lastByLog = new Map(passes.map((pass) => [lines[pass.to], pass]));
    for (const pass of passes) {
      // References that an early pass calls undefined are resolved by the next.
      const isEarly = lastByLog.get(lines[pass.to]) !== pass;
      const hasError = lines.slice(pass.from, pass.to).some((line) => matches(ERROR, line));
      if (isEarly && !hasError) selection.cut(pass.from, pass.to, 'earlier pass');
      else trimPass(page, selection, pass);
    }
    lines.forEach((line, at) => {
      if (matches(LATEXMK, line)) selection.drop(at, at);
    });
  },
};

/** Only a pass that ended is cut. `tail` may have removed the first one's start. */
function passesOf(lines: readonly string[]): Span[] {
  const passes: Span[] = [];
  let from = 0;
  lines.forEach((line, at) => {
    if (matches(START, line)) from = at;
    if (!matches(END, line)) return;
    passes.push({ from, to: at });
    from = at + 1;
  });
  return passes;
}

function trimPass({ lines, hostCuts }: Page, selection: Selection, pass: Span): void {
  const goes = new Uint8Array(pass.to - pass.from + 1);
  const labels = new Map<number, string>();
  const boxes = { Over: 0, Under: 0 };
  // A message gives a line but no file. That is the innermost one whose bracket is still open.
  const files: string[] = [];
  let named: string | undefined;

  for (let at = pass.from; at <= pass.to; at++) {
    const line = lines[at] ?? '';
    // Files may have closed in what the host took out.
    if (hostCuts.has(at)) files.length = 0;
    let to = endOfRun(
      lines,
      at,
      (_, next) => next < pass.to && lines[next - 1]?.length === WIDTH && !isOwnLine(lines[next]),
    );
    const box = BOX.exec(line)?.[1];
    let isNoise = true;
    if (box) {
      boxes[box === 'Over' ? 'Over' : 'Under']++;
      to = endOfRun(
        lines,
        to,
        (next, nth) => nth < pass.to && /^ ?\[\]|\\[A-Z]\w{1,2}\//.test(next) && !isOwnLine(next),
      );
    } else if (matches(ERROR, line) || matches(WARNING, line)) {
      isNoise = false;
      to = endOfMessage(lines, to, pass.to);
      selection.protect(at, to);
      const file = files.at(-1);
      if (file && file !== named && !line.startsWith(file)) labels.set(at - 1, `now in ${file}`);
      named = file;
    } else if (line.length > MAX_LINE) isNoise = false;
    else if (!matches(START, line) && !matches(BANNER, line)) {
      const text = to > at ? lines.slice(at, to + 1).join('') : line;
      isNoise = text.replace(LOADING, '') === '';
      followFiles(text, files);
    }
    if (isNoise) goes.fill(1, at - pass.from, to - pass.from + 1);
    at = to;
  }

  const gaps = runsOf(pass, (at) => goes[at - pass.from] === 1);
  const count = boxes.Over + boxes.Under;
  const counted = gaps.findLast(
    ({ from, to }) => lines.slice(from, to + 1).join('').length > ROOM_FOR_LABEL,
  );
  for (const gap of gaps) {
    const total =
      gap === counted &&
      count > 0 &&
      `in all ${boxes.Over} overfull, ${boxes.Under} underfull boxes`;
    const label = [total, labels.get(gap.to)].filter(Boolean).join('; ');
    if (label) selection.cut(gap.from, gap.to, label);
    else if (counted || count === 0) selection.drop(gap.from, gap.to);
  }
}

function followFiles(text: string, files: string[]): void {
  for (const bracket of text.match(/\([^\s()]*|\)/g) ?? []) {
    if (bracket === ')') files.pop();
    else files.push(bracket.slice(1));
  }
}

/** A line that happens to be as wide as the limit does not run on into one of these. */
const OWN_LINE = anyOf(ERROR, WARNING, BOX, /^Output written on /);
const isOwnLine = (line: string | undefined) => matches(OWN_LINE, line);

/** A message ends at a blank line, or with the two lines that quote the input. */
function endOfMessage(lines: readonly string[], from: number, limit: number): number {
  let to = from;
  while (to + 1 < limit && !isBlank(lines[to + 1] ?? '') && !isOwnLine(lines[to + 1])) {
    if (/^l\.\d+ /.test(lines[++to] ?? '')) return Math.min(to + 1, limit);
  }
  return to;
}
