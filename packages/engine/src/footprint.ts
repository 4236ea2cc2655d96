import { resolve } from 'node:path';
import { parseCommand, type Segment } from '@tf/shell';
import type { Action } from '@tf/transcripts';

export interface Footprint {
  views: { path: string; isWhole: boolean }[];
  changes: string[];
  /** Text that the call puts into files, or feeds to a program as a heredoc. */
  bodies: string[];
  /** What it tried to do, without what only filters or frames its output. */
  goal: string;
}

const VIEWERS = new Set(['cat', 'nl', 'bat', 'head', 'tail', 'sed']);
const FRAMING = new Set(['cd', 'echo', 'printf', 'true', 'export', 'sleep']);

/** Flags, counts and sed scripts aside, a viewer's arguments are files. */
function fileArguments({ program, args }: Segment): string[] {
  const words = args.filter((arg) => arg !== '' && !/^(-|\+?\d+$)/.test(arg));
  return program === 'sed' ? words.slice(1) : words;
}

function shellFootprint(command: string, cwd: string): Footprint {
  const segments = parseCommand(command) ?? [];
  const goal = segments
    .filter((segment) => !segment.readsPipe && !FRAMING.has(segment.program))
    .map(({ program, args }) => [program, ...args].join(' '));
  const footprint: Footprint = {
    views: [],
    changes: [],
    bodies: [],
    goal: goal.join(';') || command,
  };
  let folder = cwd;
  for (const segment of segments) {
    const { program, args, piped, heredocs } = segment;
    if (program === 'cd' && args[0]) folder = resolve(folder, args[0]);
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
  return footprint;
}

/** Parsing is the dearest part of a plan, and replay plans over the same calls several times. */
const parsed = new WeakMap<Action, Footprint>();

/** The files that a call shows and changes. For a shell command it is a best effort. */
export function footprintOf(action: Action, cwd: string): Footprint {
  if (action.kind === 'shell') {
    const footprint = parsed.get(action) ?? shellFootprint(action.command, cwd);
    parsed.set(action, footprint);
    return footprint;
  }
  if (action.kind === 'lookup') return { views: [], changes: [], bodies: [], goal: action.subject };
  if (action.kind === 'record') return { views: [], changes: [], bodies: [], goal: '' };
  const path = resolve(cwd, action.path);
  if (action.kind === 'read') {
    return {
      views: [{ path, isWhole: action.isWhole }],
      changes: [],
      bodies: [],
      goal: `read ${path}`,
    };
  }
  const views = action.kind === 'write' ? [{ path, isWhole: true }] : [];
  return { views, changes: [path], bodies: [action.after], goal: `change ${path}` };
}
