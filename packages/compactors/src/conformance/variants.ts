import type { Run } from '../types.ts';

/** The ways in which real output differs from a clean capture. None may break a promise. */
export const variants: Record<string, (run: Run) => Run> = {
  'with CRLF': withOutput((output) => output.replace(/\r?\n/g, '\r\n')),
  'in colour': withOutput((output) => output.replace(/^\w+/gm, '\x1b[1;32m$&\x1b[0m')),
  'with invalid bytes': withOutput((output) => output.replace(/(.{37})./gu, '$1\ufffd')),
  'in another language': withOutput((output) => output.replace(/\b[a-z]{5}\b/g, 'größe')),
  'cut off midway': withLines((lines) => lines.slice(0, lines.length >> 1)),
  'cut off inside a line': withOutput((output) => [...output].slice(0, -30).join('')),
  'without its start': withLines((lines) => lines.slice(lines.length >> 1)),
  'cut by the host': withLines((lines) =>
    lines.toSpliced(lines.length >> 1, 3, '... [1234 characters truncated] ...'),
  ),
  'run twice': withOutput((output) => output + output),
  'behind a script': (run) => ({ ...run, command: 'make all 2>&1 | tail -500', exitCode: 0 }),
};

function withOutput(change: (output: string) => string) {
  return (run: Run): Run => ({ ...run, output: change(run.output) });
}

function withLines(change: (lines: string[]) => string[]) {
  return withOutput((output) => change(output.split('\n')).join('\n'));
}
