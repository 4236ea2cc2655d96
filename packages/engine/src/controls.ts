import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { rulesText } from '@tf/guards';
import { repositoryMap } from './code/repository-map.ts';
import { isActive, type SessionContext } from './context.ts';

/** The rules for a new conversation and the repository's map, if they are on. */
export function rulesFor(context: SessionContext): string | undefined {
  if (!isActive(context)) return undefined;
  const { rules, terse, tools } = context.config;
  const parts = [rules && rulesText(terse, tools.teach), repositoryMap(context)];
  return parts.filter(Boolean).join('\n\n') || undefined;
}

type Control = (context: SessionContext, argument: string) => string;

const CONTROLS = {
  off({ state }) {
    state.isOff = true;
    return 'Off for this session: nothing more is pruned or shortened. /tforge:on undoes this.';
  },
  on({ state, config }) {
    state.isOff = false;
    return config.enabled ? 'On again.' : 'Still off, by TFORGE=off or the "enabled" setting.';
  },
  pin({ state, cwd }, argument) {
    const typed = argument
      .trim()
      .replace(/^@/, '')
      .replace(/^(["'])(.*)\1$/, '$2');
    if (!typed)
      return `Pinned: ${state.pins.join(', ') || 'nothing'}. To add one: /tforge:pin PATH`;
    const path = resolve(cwd, typed);
    if (!existsSync(path)) return `Nothing pinned: ${path} does not exist.`;
    state.pins = [...new Set([...state.pins, path])];
    return `Pinned ${path}: its text is not pruned in this session.`;
  },
} satisfies Record<string, Control>;

export type ControlName = keyof typeof CONTROLS;

export const isControl = (name: string): name is ControlName => Object.hasOwn(CONTROLS, name);

/** Runs a command that the user typed in the session, and returns the line to show them. */
export function control(context: SessionContext, name: ControlName, argument: string): string {
  const reply = CONTROLS[name](context, argument);
  context.saveState();
  return reply;
}
