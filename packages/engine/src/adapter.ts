import type { Agent } from '@tf/transcripts';
import type { Scope } from './config/load.ts';
import type { Config, LeanLevel } from './config/schema.ts';
import type { HostProfile } from './replay/host.ts';

export interface Check {
  name: string;
  /** `off` is a choice or a limit of the host's. `fail` is a fault. */
  status: 'ok' | 'off' | 'warn' | 'fail';
  detail: string;
  /** It is off because the host does not allow it. */
  isLimit?: true;
  /** A setting that would settle it, which `doctor` offers to make. */
  remedy?: { question: string; key: string; value: unknown };
}

export interface Place {
  scope: Scope;
  cwd: string;
}

export const FEATURES = [
  'rules',
  'compaction',
  'guards',
  'prune',
  'lean',
  'briefs',
  'recall',
  'mcp',
  'usage',
] as const;
export type Feature = (typeof FEATURES)[number];

/** What an adapter delivers. `doctor` and the table in the docs are made from it. */
export interface Support {
  /** How its interface is known: run for real, or read from documentation. */
  basis: string;
  /** True for all of a feature. Otherwise the part that the host allows, or why it allows none. */
  features: Record<Feature, true | { only: string } | { not: string }>;
}

/** What the CLI needs of a host's adapter. `Plan` is the installer's. */
export interface Adapter<Plan> {
  /** The name of its folder, and of `--agent`. */
  name: string;
  title: string;
  support: Support;
  /** It has no install for one project, so `--project` passes it over unless it is named. */
  isUserOnly?: boolean;
  /** Whether the host is on this machine, for a plain `init`. */
  isPresent(): boolean;
  /** `assets` is the folder that the build made for it. */
  installPlan(place: Place, assets: string): Plan;
  /** The same lean level as settings entries, for a client that cannot be slimmed from inside. */
  leanPlan(place: Place, level: LeanLevel): Plan;
  /** Adds tforge's figures to the host's status line. */
  statusLinePlan?(place: Place, assets: string): Plan;
  statusLineId?(place: Place): string;
  /** What the user must do or know once it is installed. */
  nextSteps?(place: Place): string[];
  needsLeanPlan(): Promise<boolean>;
  check(cwd: string, config: Config, assets: string): Promise<Check[]>;
  /** Tries one small prune with the user's own account. */
  checkLive?(): Promise<Check>;
  /** Where the sessions are that replay can read. */
  transcriptFolders(): string[];
  /** The session stashes that hold files of this name. */
  findStashed(fileName: string): string[];
  /** The stash of the latest session in a project, or of the one whose id starts with `id`. */
  sessionStash(cwd: string, id?: string): string | undefined;
  /**
   * Stash files whose transcript is gone and that are idle for `graceDays`, or that have none and
   * are idle for `keepDays`.
   */
  orphanedFiles(keepDays: number, graceDays: number): string[];
  /** The agent's name in transcripts and usage, if they are read. */
  agent?: Agent;
  replayProfile: HostProfile;
}
