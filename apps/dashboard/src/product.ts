import type { Check, HostProfile } from '@tf/engine';
import type { UsageRequest } from '@tf/engine/usage-log';
import type { Host } from '@tf/kit';
import type { Agent, Thread } from '@tf/transcripts';

export interface HostHealth {
  title: string;
  checks: Check[];
}

export interface Installation {
  /** When the copy of tforge that the hosts run was last written. */
  at: number;
  agents: Agent[];
}

/** What only the CLI knows, as it alone has the adapters. They are heavy, so all of it is lazy. */
export interface Product {
  usage: Pick<UsageRequest, 'release' | 'helper'>;
  kitHost(): Promise<Host>;
  /** The skills that `keepSkills` can name. */
  skills(): Promise<string[]>;
  /** What `doctor` says in a folder. */
  health(cwd: string): Promise<HostHealth[]>;
  installation(cwd: string): Promise<Installation | undefined>;
  /** What each host's adapter delivers, for replay. */
  hosts(): Promise<(thread: Thread) => HostProfile>;
  /** The same, for only the hosts that tforge is not installed in. */
  hostsWithout(): Promise<(thread: Thread) => HostProfile | undefined>;
}
