import type { Action } from './events.ts';

export type Input = Record<string, unknown>;

export const text = (value: unknown): string => (typeof value === 'string' ? value : '');

export const lookup = (...parts: unknown[]): Action => ({
  kind: 'lookup',
  subject: parts.map(text).filter(Boolean).join(' '),
});

export const shell = (command: unknown, isBounded: unknown): Action => ({
  kind: 'shell',
  command: text(command),
  ...(Boolean(isBounded) && { isBounded: true }),
});

/** A read from line `first`, up to line `last` or for `count` lines. Any of them may be missing. */
export function read(
  path: unknown,
  span: { first?: unknown; last?: unknown; count?: unknown },
): Action & { kind: 'read' } {
  const from = Math.max(1, Number(span.first) || 1);
  const to = Number(span.last) || from + (Number(span.count) || Number.POSITIVE_INFINITY) - 1;
  const isWhole = from === 1 && !Number.isFinite(to);
  return { kind: 'read', path: text(path), ...(!isWhole && { lines: { from, to } }) };
}

export const write = (path: unknown, after: unknown): Action => ({
  kind: 'write',
  path: text(path),
  after: text(after),
});

export const edit = (path: unknown, before: unknown, after: unknown): Action => ({
  kind: 'edit',
  path: text(path),
  before: text(before),
  after: text(after),
});

const PATCHED_FILE = /^\*\*\* (?:Add|Update|Delete) File: (.+)$/gm;

/** A patch in the `*** Begin Patch` format, which several hosts take. */
export function patch(body: string): Action {
  const [path = '', ...morePaths] = [...body.matchAll(PATCHED_FILE)].map(([, file = '']) => file);
  const side = (marks: RegExp) =>
    body
      .split('\n')
      .flatMap((line) => (marks.test(line) ? line.slice(1) : []))
      .join('\n');
  const [before, after] = [side(/^[ -]/), side(/^[ +]/)];
  return { kind: 'edit', path, before, after, ...(morePaths.length > 0 && { morePaths }) };
}
