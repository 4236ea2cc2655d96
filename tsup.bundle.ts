import { createRequire, isBuiltin } from 'node:module';
import { basename, dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Options } from 'tsup';
import { withNotices } from './tsup.licences.ts';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

/** The source of each of some programs, by its name. */
type Entries = Record<string, string>;

/**
 * Keeps other programs out of a bundle: an `import()` of one's source, or any import of a package of
 * its name, loads its file instead. The kit's large libraries are such programs too, in `heavy/`.
 */
const apart = (programs: Entries): Plugin => ({
  name: 'apart',
  setup(build) {
    const names = new Map(
      Object.entries(programs).map(([name, source]) => [resolve(source), name]),
    );
    build.onResolve({ filter: /./, namespace: 'file' }, ({ path, kind, resolveDir }) => {
      const source = kind === 'dynamic-import' ? resolve(resolveDir, path) : '';
      const heavy = /[\\/]heavy[\\/]\w+\.ts$/.test(source) && `heavy/${basename(source, '.ts')}`;
      const name = heavy || (Object.hasOwn(programs, path) ? path : names.get(source));
      return name ? { path: `./${name}.cjs`, external: true } : undefined;
    });
  },
});

/** Modules that take milliseconds to start, and whose functions many runs never call. */
const ON_FIRST_CALL = [
  '@pydantic/genai-prices',
  'execa',
  'jsonc-parser',
  'node:child_process',
  'node:crypto',
  'tinyglobby',
];
/** Its 600 kB take that long just to read, so each plugin has them as a program of their own. */
const BUILT_AS: Record<string, string> = { '@pydantic/genai-prices': './prices.cjs' };

/** A module with the same functions as another, which loads that one when any is called. */
async function forwarders(name: string, importer: string): Promise<string> {
  const found = createRequire(importer).resolve(name);
  const loaded = await import(isBuiltin(found) ? found : pathToFileURL(found).href);
  const functions = Object.entries({ ...loaded.default, ...loaded }).flatMap(([key, value]) =>
    typeof value === 'function' && /^(?!default$)[a-z]/.test(key) ? key : [],
  );
  const forward = (key: string) =>
    `export const ${key} = (...args) => require('${BUILT_AS[name] ?? name}').${key}(...args);`;
  return functions.map(forward).join('');
}

/** Gives our own source the forwarders. To import a class or a value from one fails the build. */
const onFirstCall: Plugin = {
  name: 'on-first-call',
  setup(build) {
    const filter = new RegExp(`^(?:${ON_FIRST_CALL.join('|')})$`);
    const namespace = 'on-first-call';
    build.onResolve({ filter, namespace: 'file' }, ({ path, importer }) =>
      importer.endsWith('.ts') ? { path, namespace, pluginData: importer } : undefined,
    );
    build.onResolve({ filter: /\.cjs$/, namespace }, ({ path }) => ({ path, external: true }));
    build.onLoad({ filter, namespace }, async ({ path, pluginData: importer }) => ({
      contents: await forwarders(path, importer),
      resolveDir: dirname(importer),
    }));
  },
};

/** A program in one minified CommonJS file, which is what starts fastest. */
export const bundle = (entry: Entries, outDir: string, others: Entries = {}): Options => ({
  entry,
  outDir,
  format: 'cjs',
  target: 'node20',
  noExternal: [/./],
  minify: true,
  splitting: false,
  removeNodeProtocol: false,
  esbuildPlugins: [apart(others), onFirstCall, withNotices(outDir)],
  esbuildOptions(options) {
    options.conditions = ['@tf/source'];
    // The code cache runs bundles as scripts, which cannot import. `require` is quicker too.
    options.supported = { 'dynamic-import': false };
    // jsonc-parser's main file loads its parts in a way that a bundler cannot follow.
    options.mainFields = ['module', 'main'];
  },
});
