import type { Cost } from '../timing.ts';
import type { World } from './world.ts';

/** One run. What it does before it starts the clock is not counted. */
export type Run = (round: number) => Promise<Cost>;

export interface Reference {
  name: string;
  run: Run;
}

export interface Case {
  /** What it times, by its name in the inventory. */
  name: string;
  variant?: string;
  run: Run;
  /** What is timed in turn with it, if not `node -e 0`. */
  reference?: Reference;
  /** The ratio to the reference that it should stay within. */
  goal?: number;
  /** What its output must match, so that a run that did nothing is not timed. */
  shows?: RegExp;
  /** It starts from nothing each time, so its first run counts too. */
  isCold?: boolean;
  /** It asks about the code alone, so it runs on the given repositories too. */
  fitsAnyProject?: boolean;
}

export type Cases = (world: World) => Case[] | Promise<Case[]>;

/** Twice as fast as a peer; else in units of `node -e 0`. */
export const GOALS = { peer: 0.5, warmCall: 0.5, hook: 3, command: 4 };

/** A large input takes as long as its work does, so it has a goal only beside a peer. */
export const ifSmall = ({ size }: World, goal: number): number | undefined =>
  size === 'small' ? goal : undefined;
