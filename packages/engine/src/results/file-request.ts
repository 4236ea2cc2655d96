import { resolve } from 'node:path';
import type { Span } from '@tf/guards';
import { parseCommand, type Segment } from '@tf/shell';
import type { Action } from '@tf/transcripts';

/** A call that asks for a stretch of one file, and for nothing else. */
export interface FileRequest extends Span {
  path: string;
  isNumbered: boolean;
}

interface Reading extends Span {
  file?: string;
  isNumbered?: boolean;
}

const END = Number.POSITIVE_INFINITY;
const FILE = '(?:\n(?<file>[^-\n][^\n]*))?$';
const form = (pattern: string) => new RegExp(`^${pattern}${FILE}`);

/** Tried on a segment's words, a line each. With any other flag, the output is not the plain text. */
const FORMS = [
  form('(?:cat|less|more|bat)'),
  form('(?<numbered>cat\n-n|nl\n-ba)'),
  form('head\n(?:-n\n?|-)(?<to>\\d+)'),
  form('tail\n-n\n?\\+(?<from>\\d+)'),
  form('sed\n-n\n(?<from>\\d+),(?:(?<to>\\d+)|\\$)p'),
];

function readingOf({ program, args, writes, heredocs }: Segment): Reading | undefined {
  if (writes.length + heredocs.length > 0) return undefined;
  const words = [program, ...args].join('\n');
  const groups = FORMS.map((one) => one.exec(words)?.groups).find(Boolean);
  const { file, from = 1, to = END, numbered } = groups ?? {};
  if (!groups || Number(from) < 1) return undefined;
  return { file, from: Number(from), to: Number(to), isNumbered: numbered !== undefined };
}

/** `cat FILE`, `sed -n 40,80p FILE` or `nl -ba FILE | head -50`, after any `cd`. */
function shellRequest(command: string, cwd: string): FileRequest | undefined {
  const segments = parseCommand(command) ?? [];
  const start = segments.findIndex(({ program }) => program !== 'cd');
  const [source, window, ...others] = segments.slice(start);
  const reading = source && !source.readsPipe ? readingOf(source) : undefined;
  if (!reading?.file || others.length > 0 || /[$*?`]/.test(reading.file)) return undefined;
  const span = window ? window.readsPipe && readingOf(window) : reading;
  const isWindowOnAll = reading.from === 1 && reading.to === END;
  if (!span || (window && (span.file || span.isNumbered || !isWindowOnAll))) return undefined;
  const folders = segments.slice(0, start).map(({ args }) => args[0] ?? '');
  const path = resolve(cwd, ...folders, reading.file);
  return { path, from: span.from, to: span.to, isNumbered: reading.isNumbered === true };
}

export function fileRequestOf(action: Action, cwd: string): FileRequest | undefined {
  if (action.kind === 'shell')
    return /\b(cat|less|more|bat|nl|head|tail|sed)\b/.test(action.command)
      ? shellRequest(action.command, cwd)
      : undefined;
  if (action.kind !== 'read') return undefined;
  const { from = 1, to = END } = action.lines ?? {};
  return { path: resolve(cwd, action.path), from, to, isNumbered: !action.isUnnumbered };
}
