import { resolve } from 'node:path';
import { clip } from '@tf/text';
import { type Thread, type ToolCall, type ToolResult, typedText } from '@tf/transcripts/sessions';
import { commitsOf, isReadOnly } from './commands.ts';
import { pathWithin } from './project.ts';
import { oneLine, storable } from './text.ts';

export interface Command {
  command: string;
  isOk: boolean;
}

/** One request of the user's, and what came of it. All its text is redacted. */
export interface Turn {
  at: number;
  /** Empty where the events began in the middle of a turn. */
  request: string;
  reply: string;
  /** What the agent said along the way. */
  remarks: string;
  /** The files that it changed, from the worktree where they are in it. */
  files: string[];
  commands: Command[];
  commits: string[];
  /** It did nothing but look at files. */
  isReadOnly: boolean;
}

/** The absolute paths of the files that a call changes. */
export type ChangesOf = (call: ToolCall, cwd: string) => string[];

const LIMITS = {
  request: 6000,
  reply: 4000,
  remarks: 6000,
  command: 160,
  commands: 40,
  files: 200,
};

export const editsOf: ChangesOf = ({ action }, cwd) => {
  if (action.kind !== 'write' && action.kind !== 'edit') return [];
  const more = action.kind === 'edit' ? (action.morePaths ?? []) : [];
  return [action.path, ...more].map((path) => resolve(cwd, path));
};

const newTurn = (at: number, request: string): Turn => ({
  at,
  request,
  reply: '',
  remarks: '',
  files: [],
  commands: [],
  commits: [],
  isReadOnly: true,
});

/** Each once, where it last stood. */
export const latest = <T>(items: readonly T[], count: number, keyOf = (item: T): unknown => item) =>
  [...new Map(items.map((item, index) => [keyOf(item), index])).values()]
    .sort((a, b) => a - b)
    .slice(-count)
    .map((index) => items[index] as T);

function joined(earlier: Turn, later: Turn): Turn {
  const said = [earlier.remarks, later.reply && earlier.reply, later.remarks];
  return {
    ...earlier,
    reply: later.reply || earlier.reply,
    remarks: clip(said.filter(Boolean).join('\n'), LIMITS.remarks),
    files: latest([...earlier.files, ...later.files], LIMITS.files),
    commands: latest([...earlier.commands, ...later.commands], LIMITS.commands, (c) => c.command),
    commits: [...new Set([...earlier.commits, ...later.commits])],
    isReadOnly: earlier.isReadOnly && later.isReadOnly,
  };
}

/** A command that the host answered by itself, such as `/model`. */
const isLocal = ({ request, reply, files, commands }: Turn): boolean =>
  /^\/[\w:-]+( |$)/.test(request) && !reply && files.length + commands.length === 0;

/** Adds the turns of a later reading to those of an earlier one. */
export function appendTurns(earlier: readonly Turn[], later: readonly Turn[]): Turn[] {
  const turns = [...earlier];
  for (const turn of later) {
    const last = turns.at(-1);
    if (last && (!turn.request || isLocal(last))) turns.pop();
    turns.push(last && !turn.request ? joined(last, turn) : turn);
  }
  return turns;
}

export const spokenTurns = (turns: readonly Turn[]): Turn[] => turns.filter((one) => !isLocal(one));

export interface Setting {
  worktree: string;
  changesOf?: ChangesOf;
}

/** The turns in a conversation's events, or in a part of them. */
export function turnsOf({ events, cwd }: Thread, { worktree, changesOf = editsOf }: Setting) {
  const calls = new Map<string, ToolCall>();

  function stepOf(at: number, call: ToolCall, result: ToolResult): Turn {
    const { action } = call;
    const changes = result.isError ? [] : changesOf(call, cwd || worktree);
    const step = {
      ...newTurn(at, ''),
      files: changes.map((path) => storable(oneLine(pathWithin(worktree, path) ?? path), 300)),
      isReadOnly: isReadOnly(call),
    };
    if (action.kind !== 'shell') return step;
    const command = clip(oneLine(storable(action.command, 1000)), LIMITS.command);
    const commits = commitsOf(action.command, result).map((commit) => storable(commit, 200));
    return { ...step, commands: [{ command, isOk: !result.isError }], commits };
  }

  const steps = events.flatMap((event): Turn | [] => {
    if (event.type === 'prompt') {
      const request = storable(typedText(event.text), LIMITS.request);
      return request ? newTurn(event.at, request) : [];
    }
    if (event.type === 'request') {
      for (const call of event.calls) calls.set(call.id, call);
      const reply = storable(event.text, LIMITS.reply);
      return reply ? { ...newTurn(event.at, ''), reply } : [];
    }
    const call = event.type === 'result' && calls.get(event.callId);
    return call ? stepOf(event.at, call, event) : [];
  });
  return appendTurns([], steps);
}
