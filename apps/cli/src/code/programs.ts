import { join } from 'node:path';

/**
 * The tools and the server are bundles of their own. The CLI's chunks hold all that any command
 * needs of a package, which doubles what a query would have to load.
 */
interface Programs {
  tools: typeof import('./tool-command.ts');
  recall: typeof import('../memory/recall.ts');
  mcp: typeof import('./server.ts');
}

/** Loads the bundle of a command. Only one that is about to run is worth a cache. */
export function loadProgram<Name extends keyof Programs>(name: Name, command: string) {
  const file = join(__dirname, `${name}.cjs`);
  const cache: typeof import('./code-cache.ts') = require(join(__dirname, 'code-cache.cjs'));
  const isRunning = process.argv[2] === command;
  // The kit's tools share little code, so each has a cache of its own.
  const tool = command === 'kit' && /^[a-z]+$/.exec(process.argv[3] ?? '');
  const cacheName = tool ? `kit-${tool}` : command;
  return (isRunning ? cache.requireCached(file, cacheName) : require(file)) as Programs[Name];
}
