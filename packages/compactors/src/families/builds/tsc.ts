import {
  type DiagnosticFormat,
  keepDiagnostics,
  readDiagnostics,
} from '../../shared/diagnostics.ts';
import { matches } from '../../shared/lines.ts';
import type { Compactor } from '../../types.ts';

/** After `a.ts(3,9):`, after `a.ts:3:9 -` with `--pretty`, or alone for a bad configuration. */
const CODE = /(?:^|\): |\d - )error (?=TS\d)/;
const SOURCE = /^ *\d+ /;
const UNDERLINE = /^ +~+$/;

/** The agent starts with the first errors, and opens the files anyway when there are many. */
const ERRORS_WITH_SOURCE = 5;

const format: DiagnosticFormat = {
  messageAt(lines, at) {
    const line = lines[at] ?? '';
    const code = line.includes('error TS') ? CODE.exec(line) : null;
    return code ? line.slice(code.index + code[0].length) : undefined;
  },
  headLines: 1,
  body: /^(?: {2}|\d{1,9} |$)/,
};

export const tsc: Compactor = {
  name: 'tsc',
  select({ text, lines }, selection) {
    if (!text.includes('error TS')) return;
    const diagnostics = readDiagnostics(lines, format);
    for (const { bodyFrom, to } of diagnostics.slice(ERRORS_WITH_SOURCE)) {
      for (let at = bodyFrom; at < to; at++) {
        if (matches(UNDERLINE, lines[at + 1]) && matches(SOURCE, lines[at])) {
          selection.cut(at, at + 1, 'source');
        }
      }
    }
    keepDiagnostics(lines, selection, diagnostics);
  },
};
