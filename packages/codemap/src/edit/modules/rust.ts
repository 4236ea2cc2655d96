import type { DraftFile } from '../draft-file.ts';
import type { Dialect, Link } from './dialect.ts';
import { addStatement, aliased } from './statements.ts';

const IN_CRATE = /^(.*?(?:^|\/)src\/)(?!.*\/src\/|bin\/)(.*)\.rs$/;

const crateOf = ({ file }: DraftFile): string | undefined => IN_CRATE.exec(file)?.[1];

function moduleOf({ file }: DraftFile): string[] {
  const path = IN_CRATE.exec(file)?.[2]?.replace(/^(?:lib|main)$|\/mod$/, '') ?? '';
  return ['crate', ...path.split('/').filter(Boolean)];
}

function print({ specifier, name, isReexport }: Link): string {
  const last = specifier.split('::').at(-1) ?? '';
  const path =
    name?.name === '*'
      ? specifier + (name.local === last ? '' : ` as ${name.local}`)
      : `${specifier}::${name ? aliased(name) : '*'}`;
  return `${isReexport ? 'pub ' : ''}use ${path};`;
}

export const rust: Dialect = {
  extensions: /\.rs$/,

  objection({ source, target, symbols, code }) {
    if (target.original === null) return `${target.file} must exist, and be declared with \`mod\``;
    if (crateOf(source) === undefined || crateOf(source) !== crateOf(target))
      return "a Rust definition is moved only within its crate's src folder";
    if (symbols.some(({ kind }) => kind === 'module' || kind === 'macro'))
      return 'it depends on where it is declared';
    return /\b(?:super|self)::/.test(code)
      ? 'it has paths that start at `self` or `super`'
      : undefined;
  },

  rebase(specifier, { source }) {
    const [first, ...rest] = specifier.split('::');
    const path = moduleOf(source);
    if (source.parsed.symbols.some(({ name, depth }) => depth === 0 && name === first))
      return [...path, specifier].join('::');
    if (first !== 'self' && first !== 'super') return specifier;
    for (const part of [first, ...rest]) {
      if (part === 'super') path.pop();
      else if (part !== 'self') path.push(part);
    }
    return path.join('::');
  },

  add: (link, file) => addStatement(file, print(link)),

  // An import that no line names is a trait, there for its methods.
  isImplicit: ({ local }, isNamedAnywhere) => !isNamedAnywhere && /^[A-Z_]/.test(local),

  linking: {
    specifier: (_, to) => moduleOf(to).join('::'),
    // A path such as `crate::a::f()` needs no import, so users reach it through its old module.
    redirect: () => undefined,
    print,
    exportWord: 'pub(crate) ',
    allowsCycles: true,
    reexports: 'in-place',
  },
};
