import { resolve, sep } from 'node:path';
import { parseCommand, type Segment } from '@tf/shell';
import type { Action, ToolCall } from '@tf/transcripts';

export interface Footprint {
  views: { path: string; isWhole: boolean }[];
  changes: string[];
  /** Text that the call puts into files, or feeds to a program as a heredoc. */
  bodies: string[];
  /** What it tried to do, without what only filters or frames its output. */
  goal: string;
  /** The shell's folder afterwards. */
  cwd: string;
}

const nothing = (cwd: string): Footprint => ({ views: [], changes: [], bodies: [], goal: '', cwd });

const VIEWERS = new Set(['cat', 'nl', 'bat', 'head', 'tail', 'sed']);
const FRAMING = new Set(['cd', 'echo', 'printf', 'true', 'export', 'sleep']);

/** Flags, counts and sed scripts aside, a viewer's arguments are files. */
function fileArguments({ program, args }: Segment): string[] {
  const words = args.filter((arg) => arg !== '' && !/^(-|\+?\d+$)/.test(arg));
  return program === 'sed' ? words.slice(1) : words;
}

function shellFootprint(command: string, cwd: string): Footprint {
  const segments = parseCommand(command) ?? [];
  const footprint: Footprint = { ...nothing(cwd), goal: command };
  const goals: string[] = [];
  let folder = cwd;
  for (const segment of segments) {
    const { program, args, piped, heredocs } = segment;
    if (program === 'cd' && args[0]) folder = resolve(folder, args[0]);
    if (!segment.readsPipe && !FRAMING.has(program))
      goals.push([folder, program, ...args].join(' '));
    const locate = (paths: string[]) => paths.map((path) => resolve(folder, path));
    const written = locate(segment.writes.filter((path) => !path.startsWith('/dev/')));
    const named = VIEWERS.has(program) ? locate(fileArguments(segment)) : [];
    footprint.changes.push(...written);
    footprint.bodies.push(...heredocs);
    if (program === 'sed' && args.some((arg) => /^(-i|--in-place)/.test(arg))) {
      footprint.changes.push(...named);
    } else if (written.length === 0) {
      footprint.views.push(
        ...named.map((path) => ({ path, isWhole: program === 'cat' && !piped })),
      );
    } else if (program === 'cat' && heredocs.length > 0) {
      footprint.views.push(...written.map((path) => ({ path, isWhole: !command.includes('>>') })));
    }
  }
  if (goals.length > 0) footprint.goal = goals.join(';');
  // A `cd` in a subshell ends with it.
  if (!/\(\s*cd /.test(command)) footprint.cwd = folder;
  return footprint;
}

/** Parsing is the dearest part of a plan, and replay plans over the same calls several times. */
const parsed = new WeakMap<Action, { cwd: string; footprint: Footprint }>();

/** The files that a call shows and changes. For a shell command it is a best effort. */
export function footprintOf({ tool, input, action }: ToolCall, cwd: string): Footprint {
  if (action.kind === 'shell') {
    const known = parsed.get(action);
    const footprint = known?.cwd === cwd ? known.footprint : shellFootprint(action.command, cwd);
    parsed.set(action, { cwd, footprint });
    return footprint;
  }
  if (!('path' in action)) return { ...nothing(cwd), goal: tool + JSON.stringify(input) };
  const path = resolve(cwd, action.path);
  if (action.kind === 'read') {
    return { ...nothing(cwd), views: [{ path, isWhole: !action.lines }], goal: `read ${path}` };
  }
  const views = action.kind === 'write' ? [{ path, isWhole: true }] : [];
  return { views, changes: [path], bodies: [action.after], goal: `change ${path}`, cwd };
}

export const isWithin = (path: string, folder: string): boolean =>
  path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);

/** The shell keeps its folder from call to call, but the host leads it back into the project. */
export const folderAfter = ({ cwd }: Footprint, root: string): string =>
  isWithin(cwd, root) ? cwd : root;
