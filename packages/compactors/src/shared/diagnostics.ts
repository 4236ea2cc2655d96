import type { Selection } from '../types.ts';
import { endOfRun } from './lines.ts';

/** How a compiler prints an error or a warning. */
export interface DiagnosticFormat {
  /** The message without its location, if a diagnostic starts at this line. */
  messageAt(lines: readonly string[], at: number): string | undefined;
  /** How many lines give the message and its location. */
  headLines: number;
  /** The lines of explanation after those. */
  body: RegExp;
}

export interface Diagnostic {
  from: number;
  bodyFrom: number;
  to: number;
  message: string;
}

export function readDiagnostics(lines: readonly string[], format: DiagnosticFormat): Diagnostic[] {
  const found: Diagnostic[] = [];
  const inBody = (line: string, at: number) =>
    format.body.test(line) && format.messageAt(lines, at) === undefined;
  for (let from = 0; from < lines.length; from++) {
    const message = format.messageAt(lines, from);
    if (message === undefined) continue;
    const bodyFrom = from + format.headLines;
    const to = endOfRun(lines, bodyFrom - 1, inBody);
    found.push({ from, bodyFrom, to, message });
    from = to;
  }
  return found;
}

/** Keeps every message and location, and each distinct explanation of a message once. */
export function keepDiagnostics(
  lines: readonly string[],
  selection: Selection,
  diagnostics: readonly Diagnostic[],
): void {
  const seen = new Set<string>();
  for (const { from, bodyFrom, to, message } of diagnostics) {
    if (to >= bodyFrom) {
      const key = `${message}\n${lines.slice(bodyFrom, to + 1).join('\n')}`.trimEnd();
      if (seen.has(key)) selection.cut(bodyFrom, to, 'explained above');
      seen.add(key);
    }
    selection.protect(from, to);
  }
}
