import childProcess from 'node:child_process';
import crypto from 'node:crypto';
import { basename, resolve } from 'node:path';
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

const functionsOf = (module: object): string[] =>
  Object.entries(module).flatMap(([name, value]) =>
    typeof value === 'function' && /^[a-z]/.test(name) ? name : [],
  );

/** Functions whose modules take milliseconds to start, and that most runs never call. */
const ON_FIRST_CALL: Record<string, { names: string[]; file?: string }> = {
  // Its 600 kB take that long just to read, so each plugin has them as a program of their own.
  '@pydantic/genai-prices': { names: ['calcPrice'], file: './prices.cjs' },
  execa: { names: ['execa', 'execaSync'] },
  'node:child_process': { names: functionsOf(childProcess) },
  'node:crypto': { names: functionsOf(crypto) },
};

function forwarders(path: string): string {
  const { names = [], file = path } = ON_FIRST_CALL[path] ?? {};
  const forward = (name: string) =>
    `export const ${name} = (...args) => require('${file}').${name}(...args);`;
  return `${names.map(forward).join('')} export default { ${names} };`;
}

/** Puts off loading those modules, for our own source. A name that is not listed fails the build. */
const onFirstCall: Plugin = {
  name: 'on-first-call',
  setup(build) {
    const filter = new RegExp(`^(?:${Object.keys(ON_FIRST_CALL).join('|')})$`);
    const namespace = 'on-first-call';
    build.onResolve({ filter, namespace: 'file' }, ({ path, importer, resolveDir }) =>
      importer.endsWith('.ts') ? { path, namespace, pluginData: resolveDir } : undefined,
    );
    build.onResolve({ filter: /\.cjs$/, namespace }, ({ path }) => ({ path, external: true }));
    build.onLoad({ filter, namespace }, ({ path, pluginData }) => ({
      contents: forwarders(path),
      resolveDir: pluginData,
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
