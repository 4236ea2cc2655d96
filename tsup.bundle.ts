import type { Options } from 'tsup';

/** A program in one minified CommonJS file, which is what starts fastest. */
export const bundle = (entry: Record<string, string>, outDir: string): Options => ({
  entry,
  outDir,
  format: 'cjs',
  target: 'node20',
  noExternal: [/./],
  minify: true,
  splitting: false,
  esbuildOptions(options) {
    options.conditions = ['@tf/source'];
    // jsonc-parser's main file loads its parts in a way that a bundler cannot follow.
    options.mainFields = ['module', 'main'];
  },
});
