import { basename } from 'node:path';
import type { Options } from 'tsup';

/**
 * The kit's large libraries are bundles of their own, in `heavy/` beside the program, so that no
 * other tool has to load them. The stub turns `import()` into `require`, which a code cache allows.
 */
const heavyApart: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'heavy-apart',
  setup(build) {
    build.onResolve(
      { filter: /^\.\.?\/(?:.+\/)?heavy\/\w+\.(?:ts|cjs)$/ },
      ({ path, kind, namespace }) => {
        if (kind === 'entry-point') return undefined;
        return namespace === 'heavy'
          ? { path, external: true }
          : { path: basename(path, '.ts'), namespace: 'heavy' };
      },
    );
    build.onLoad({ filter: /./, namespace: 'heavy' }, ({ path }) => ({
      contents: `module.exports = require('./heavy/${path}.cjs');`,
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
  esbuildPlugins: [heavyApart],
  esbuildOptions(options) {
    options.conditions = ['@tf/source'];
    // jsonc-parser's main file loads its parts in a way that a bundler cannot follow.
    options.mainFields = ['module', 'main'];
  },
});
