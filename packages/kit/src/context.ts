import type { CodeMap } from '@tf/codemap';
import type { Config } from '@tf/engine/config';
import type { Host, IsDenied } from './host.ts';
import type { Registered } from './registry.ts';

/** All that a tool knows of one call, and its ways to reach the outside. */
export interface ToolContext {
  cwd: string;
  /** The project's folder, from which answers give their paths. */
  root: string;
  config: Config;
  host: Host;
  isDenied: IsDenied;
  /** The tokens that the answer may take. */
  budget: number;
  /** The registry, for a tool that runs others. */
  tools: Readonly<Record<string, Registered>>;
  /** What the caller piped in. A server has no pipe, and a terminal is none. */
  piped?(): Promise<Buffer>;
  /** The project's code map, which is opened on first use. */
  map(): Promise<CodeMap>;
  /** A path or symbol as the caller typed it, in the form that the map takes. */
  target(typed: string): string;
}
