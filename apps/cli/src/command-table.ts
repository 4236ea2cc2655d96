import type { Command } from 'commander';

/** Commands by name. Each is loaded only when it runs, so that none slows another's start. */
export type CommandTable = Record<string, () => Promise<Command>>;
