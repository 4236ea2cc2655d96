import type { Check, HostProfile, LeanLevel, Place, Support } from '@tf/engine';
import type { Entry } from '@tf/installer';
import type { Agent } from '@tf/transcripts';

/** Where an install goes, and the folder of the installed programs that it points to. */
export interface Site extends Place {
  runtime: string;
}

/** A host, as data. `toAdapter` makes of it what the CLI needs. */
export interface Host {
  /** The name of its folder, and of `--agent`. */
  name: string;
  title: string;
  support: Support;
  /** It has no install for one project. */
  isUserOnly?: boolean;
  /** It is on this machine if one of these programs is on the PATH, or one of these paths exists. */
  signs(): { programs: string[]; paths: string[] };
  /** The changes that install it. The file of the first one tells one install from another. */
  entries(site: Site): Entry[];
  /** Settings that switch parts of its fixed prefix off. */
  leanEntries?(site: Site, level: LeanLevel): Entry[];
  /** What could keep it from working on this host alone. */
  check?(site: Site): Check[] | Promise<Check[]>;
  /** What it runs of tforge's by itself. `hooks` are a plugin's too, and come with the server. */
  runs: 'hooks' | 'server' | 'nothing';
  /** What the user must do or know once it is installed. */
  nextSteps?(site: Site): string[];
  /** A pattern for the files that it writes in every session, below a folder. */
  activity?(): { folder: string; pattern: string };
  /** Whether a session's transcript is gone, where the host may have only moved it. */
  isGone?(transcript: string): boolean;
  replay?: { agent: Agent; folders(): string[]; profile: HostProfile };
}
