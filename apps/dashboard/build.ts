import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Options } from 'tsup';
import { withNotices } from '../../tsup.licences.ts';

/** Two libraries add a style element as they load, which the content security policy forbids. */
const noInjectedStyles: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'no-injected-styles',
  setup(build) {
    build.onLoad({ filter: /(?:force-graph|float-tooltip)\.mjs$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace(/^styleInject\(\w+\);$/m, ''),
    }));
  },
};

/** The web app, as one flat folder. The graph's libraries are a chunk of their own. */
export const webApp = (home: string, runtime: string): Options => ({
  entry: { app: join(home, 'web/main.tsx') },
  outDir: join(runtime, 'dashboard'),
  tsconfig: join(home, 'tsconfig.json'),
  publicDir: join(home, 'web/public'),
  format: 'esm',
  platform: 'browser',
  target: ['chrome123', 'firefox128', 'safari17.5'],
  noExternal: [/./],
  minify: true,
  esbuildPlugins: [noInjectedStyles, withNotices(runtime)],
  esbuildOptions(options) {
    options.conditions = ['@tf/source'];
  },
});
