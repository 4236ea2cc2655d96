import { join } from 'node:path';
import { folders, readText, writePrivate } from '@tf/store';
import { digest } from './stash.ts';

const DAY = 86_400_000;
const HABIT_DAYS = 30;

/**
 * When each deferrable tool was last used in one project. Loading a deferred tool costs a request,
 * so a tool that the project uses is not deferred there.
 */
export type Habits = Record<string, number>;

export const isHabitual = (habits: Habits, tool: string, now: number): boolean => {
  const age = now - (habits[tool] ?? Number.NEGATIVE_INFINITY);
  return age >= 0 && age < HABIT_DAYS * DAY;
};

export const habitsFolder = (): string => join(folders().data, 'habits');
export const habitsFile = (cwd: string): string => join(habitsFolder(), `${digest(cwd)}.json`);

export function loadHabits(cwd: string): Habits {
  try {
    return { ...JSON.parse(readText(habitsFile(cwd)) ?? '{}') };
  } catch {
    // Forgetting a habit only costs the request that loads the tool.
    return {};
  }
}

export function recordHabit(cwd: string, tool: string): void {
  writePrivate(habitsFile(cwd), JSON.stringify({ ...loadHabits(cwd), [tool]: Date.now() }));
}
