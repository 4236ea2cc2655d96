import type { Options } from 'tsup';
import { bundle } from '../../../tsup.bundle.ts';

/**
 * The commands that must start soonest are each one file. The others share chunks, which take less
 * room and longer to load. The server is one file so that an upgrade takes no chunk from under it.
 */
const PROGRAMS = {
  tools: 'src/code/tool-command.ts',
  mcp: 'src/code/server.ts',
  recall: 'src/memory/recall.ts',
  compact: 'src/commands/compact.ts',
  exec: 'src/commands/exec.ts',
  meter: 'src/usage/meter/command.ts',
};
/** The chunks' entries. The programs load the second only to look for a stashed file. */
const CHUNKED = { commands: 'src/main.ts', adapters: 'src/adapters.ts' };
const SHARED = { commander: 'node_modules/commander/index.js' };

const APART = { ...PROGRAMS, ...CHUNKED, ...SHARED };

export const commandParts = (runtime: string): Options[] => [
  bundle({ cli: 'src/cli.ts', ...SHARED }, runtime),
  { ...bundle(PROGRAMS, runtime, APART), shims: true },
  // `treeshake` has Rollup write the chunks. Sucrase, which would otherwise, breaks minified code.
  { ...bundle(CHUNKED, runtime, APART), shims: true, splitting: true, treeshake: true },
];
