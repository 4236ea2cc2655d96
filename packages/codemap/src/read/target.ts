import { CodeMapError } from '../errors.ts';
import { compile } from '../regex.ts';

export type Target =
  | { type: 'range'; path: string; line: number; endLine: number }
  /** The definition at a line, or the lines around it. */
  | { type: 'line'; path: string; line: number }
  | { type: 'regex'; path: string; pattern: RegExp }
  /** A file if there is one of this name, and otherwise a symbol. */
  | { type: 'name'; name: string };

export function parseTarget(typed: string): Target {
  const regex = /^(?<path>..+?|[^A-Za-z]):\/(?<source>.+)\/(?<flags>i?)$/s.exec(typed)?.groups;
  if (regex?.path && regex.source)
    return { type: 'regex', path: regex.path, pattern: compile(regex.source, regex.flags ?? '') };

  // Compilers add a column, and links to a forge write `#L40-L80`.
  const [, path, from, dash, to] = /^(.+?)(?::|#L)(\d+)(?::\d+|(-)L?(\d+)?)?$/.exec(typed) ?? [];
  if (!path) return { type: 'name', name: typed };
  const [line, endLine] = [Number(from), Number(to ?? Number.POSITIVE_INFINITY)];
  if (line < 1 || endLine < line)
    throw new CodeMapError('bad-query', `${typed} names no lines. Use a range such as 40-80.`);
  return dash ? { type: 'range', path, line, endLine } : { type: 'line', path, line };
}
