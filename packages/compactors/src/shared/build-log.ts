import type { Compactor, Page, Selection } from '../types.ts';
import { DiagnosticLayout } from './diagnostic-layout.ts';
import { type Diagnostic, type DiagnosticFormat, readDiagnostics } from './diagnostics.ts';
import { dropLauncher } from './launchers.ts';
import { ALARM, isBlank, matches } from './lines.ts';
import { dropParagraph, runsOf, type Span } from './spans.ts';

/** What a compiler, a linter or a build tool prints. Lines that match no pattern are kept. */
export interface BuildFormat {
  name: string;
  /** Found somewhere in the text of any such log, even a part of one. */
  sign: readonly string[] | RegExp;
  diagnostics?: DiagnosticFormat;
  /** Says only that a piece of work began or ended. Such a line may be long. */
  step?: RegExp;
  /** Shows that the build ended, well or badly. Until then the last steps say where it is. */
  outcome?: RegExp;
  /** An error that gives no place, as a linker's. The command above it stays, with its options. */
  placeless?: RegExp;
  /** Timings, rules and advice that is the same in every run. */
  noise?: RegExp;
  /** Lines that matter only when something went wrong. */
  banner?: RegExp;
  /** Counts among the diagnostics. They stay, and do not keep equal diagnostics apart. */
  subtotal?: RegExp;
}

/** Steps that stay in a build that may not have ended. */
const LAST_STEPS = 3;
/** A new layout has to save this many characters, to pay for saying what it left out. */
const MIN_GAIN = 120;
/** The places of more diagnostics than this are more than a host shows, however they are laid out. */
const MAX_LAID_OUT = 10_000;
const OPTION = / -[a-z]/;

interface Block extends Span {
  items: (Diagnostic | string)[];
  hasSteps: boolean;
}

/** Makes the compactor for a build: steps go, and every message stays with its place. */
export function buildLog(format: BuildFormat): Compactor {
  return {
    name: format.name,
    sign: format.sign,
    select(page, selection) {
      const { lines } = page;
      const diagnostics = format.diagnostics ? readDiagnostics(lines, format.diagnostics) : [];
      const goes = needlessLines(page, format, diagnostics);
      if (format.diagnostics && diagnostics.length > 0 && diagnostics.length <= MAX_LAID_OUT) {
        const layout = new DiagnosticLayout(lines, format.diagnostics, diagnostics);
        layOut(lines, selection, layout, blocksOf(lines, format, diagnostics, goes));
      }
      const runs = runsOf({ from: 0, to: lines.length - 1 }, (at) => goes[at] === 1);
      // Where nothing follows the steps, the reader is told what they were.
      const last = runs.at(-1);
      if (
        last?.to === lines.length - 1 &&
        lines.slice(last.from).some((line) => format.step?.test(line))
      ) {
        selection.cut(last.from, last.to, 'build steps');
      }
      for (const run of runs) dropParagraph(lines, selection, run);
      if (runs.length > 0 && page.exitCode === 0) dropLauncher(lines, selection);
      // The line above may name the file, or the command that failed.
      for (const { from, to } of diagnostics) {
        selection.protect(selection.isOpen(from - 1) ? from - 1 : from, to);
      }
    },
  };
}

function needlessLines(
  { lines, exitCode, pipelines }: Page,
  { step, outcome, noise, banner, placeless }: BuildFormat,
  diagnostics: readonly Diagnostic[],
): Uint8Array {
  const goes = new Uint8Array(lines.length);
  if (!step && !noise) return goes;
  // After a pipe, the exit code is that of `tail`.
  let hasEnded = exitCode === 0 && !pipelines.some(({ source }) => source.piped);
  let isClean = !exitCode && diagnostics.length === 0;
  let spared = LAST_STEPS;
  let isAboveTrouble = false;
  for (let at = lines.length - 1; at >= 0; at--) {
    const line = lines[at] ?? '';
    if (line === '') continue;
    if (step?.test(line)) {
      const hasFailed = isAboveTrouble && OPTION.test(line);
      goes[at] = !hasFailed && (hasEnded || spared-- <= 0) ? 1 : 0;
      isAboveTrouble = false;
      continue;
    }
    isAboveTrouble ||= matches(placeless, line);
    if (matches(noise, line) || (isClean && matches(banner, line))) goes[at] = 1;
    else if (matches(outcome, line)) {
      hasEnded = true;
      isClean &&= !ALARM.test(line);
    }
  }
  for (const { from, to, isError } of diagnostics) {
    // The step above an error may be the command that failed, with its options.
    const isCommand = isError && OPTION.test(lines[from - 1] ?? '');
    goes.fill(0, isCommand ? from - 1 : from, to + 1);
  }
  return goes;
}

/** Any other line ends a block, since it may change what the paths below it mean. */
function blocksOf(
  lines: readonly string[],
  { subtotal }: BuildFormat,
  diagnostics: readonly Diagnostic[],
  goes: Uint8Array,
): Block[] {
  const blocks: Block[] = [];
  for (const diagnostic of diagnostics) {
    const block = blocks.at(-1);
    const subtotals: string[] = [];
    let hasSteps = false;
    let at = block ? block.to + 1 : diagnostic.from;
    for (; at < diagnostic.from; at++) {
      const line = lines[at] ?? '';
      if (goes[at]) hasSteps = true;
      else if (matches(subtotal, line)) subtotals.push(line);
      else if (!isBlank(line)) break;
    }
    if (!block || at < diagnostic.from) {
      blocks.push({
        from: diagnostic.from,
        to: diagnostic.to,
        items: [diagnostic],
        hasSteps: false,
      });
      continue;
    }
    for (const line of subtotals) block.items.push(line);
    block.items.push(diagnostic);
    block.to = diagnostic.to;
    block.hasSteps ||= hasSteps;
  }
  return blocks;
}

function layOut(
  lines: readonly string[],
  selection: Selection,
  layout: DiagnosticLayout,
  blocks: readonly Block[],
): void {
  const laidOut = blocks.map((block) => ({ block, text: layout.of(block.items) }));
  let gain = 0;
  for (const { block, text } of laidOut) {
    for (let at = block.from; at <= block.to; at++) gain += lines[at]?.length ?? 0;
    for (const line of text) gain -= line.length;
    if (block.hasSteps) layout.omissions.add('build steps');
  }
  if (gain < MIN_GAIN) return;
  const without = [...layout.omissions].join(', ') || undefined;
  for (const { block, text } of laidOut) {
    if (text.length === 0) selection.drop(block.from, block.to);
    else selection.rewrite(block.from, block.to, text, without);
  }
}
