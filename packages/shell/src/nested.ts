import { parseCommand } from './parse-command.ts';
import type { Segment } from './segment.ts';

const SHELLS = new Set(['sh', 'bash', 'dash', 'zsh']);
const MAX_NESTED_SHELLS = 3;

/** A command's segments, with those of the scripts it hands to a shell. Undefined if unreadable. */
export function segmentsOf(command: string, depth = 0): Segment[] | undefined {
  const outer = depth > MAX_NESTED_SHELLS ? undefined : parseCommand(command);
  if (!outer) return undefined;
  const inner = outer.flatMap(scriptsOf).map((script) => segmentsOf(script, depth + 1));
  return inner.every((segments) => segments !== undefined) ? outer.concat(inner.flat()) : undefined;
}

function scriptsOf({ program, args, heredocs }: Segment): string[] {
  if (program === 'eval') return [args.join(' ')];
  if (!SHELLS.has(program)) return [];
  const flag = args.findIndex((arg) => /^-[a-z]{1,9}$/.test(arg) && arg.includes('c'));
  return flag < 0 ? heredocs : args.slice(flag + 1, flag + 2);
}
