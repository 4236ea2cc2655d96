import { basename } from 'node:path';
import type { Options } from 'tsup';
import { withNotices } from './tsup.licences.ts';

/**
 * The kit's large libraries are bundles of their own, in `heavy/` beside the program, so that no
 * other tool has to load them. A stub loads each through the CLI's code cache.
 */
const heavyApart: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'heavy-apart',
  setup(build) {
    build.onResolve({ filter: /^\.\.?\/(?:.+\/)?heavy\/\w+\.ts$/ }, ({ path }) => ({
      path: basename(path, '.ts'),
      namespace: 'heavy',
    }));
    build.onResolve({ filter: /./, namespace: 'heavy' }, ({ path }) => ({ path, external: true }));
    build.onLoad({ filter: /./, namespace: 'heavy' }, ({ path }) => ({
      contents: `const { requireCached } = require('./code-cache.cjs');
        module.exports = requireCached(__dirname + '/heavy/${path}.cjs', 'heavy-${path}');`,
    }));
  },
};

/** A program in one minified CommonJS file, which is what starts fastest. */
export const bundle = (entry: Record<string, string>, outDir: string): Options => ({
  entry,
  outDir,
  format: 'cjs',
  target: 'node20',
  noExternal: [/./],
  minify: true,
  splitting: false,
  esbuildPlugins: [heavyApart, withNotices(outDir)],
  esbuildOptions(options) {
    options.conditions = ['@tf/source'];
    // jsonc-parser's main file loads its parts in a way that a bundler cannot follow.
    options.mainFields = ['module', 'main'];
  },
});
