import { firstFound } from '../../collections.ts';
import { NONE } from '../../parse/facts.ts';
import type { Source } from '../../store/source.ts';
import { asGuesses, type Lookup, type Modules, symbolValues, type Values } from '../values.ts';
import { moduleAt } from './paths.ts';
import { specifiersOf } from './specifiers.ts';

const listed = (lookup: Lookup, source: Source, name: string): Values =>
  source.links.exports.flatMap(([key, value]) =>
    key === name ? lookup.evaluate(source, value) : [],
  );

function exported(lookup: Lookup, source: Source, name: string): Values {
  const reexports = source.links.imports.filter(({ isReexport }) => isReexport);
  const own = [
    ...listed(lookup, source, name),
    ...symbolValues(
      source.sitesNamed(name).filter(({ fact }) => fact.parent === NONE && fact.isExported),
    ),
    ...reexports.flatMap((one) =>
      one.names
        .filter(({ local }) => local === name)
        .flatMap((found) => lookup.imported(source, one, found.name)),
    ),
  ];
  if (own.length > 0) return own;
  const whole = listed(lookup, source, '=');
  if (name === 'default') return whole;
  const wildcards = reexports
    .filter(({ isWildcard }) => isWildcard)
    .map((one) => lookup.imported(source, one, name));
  const isOwn = (values: Values) => values.some(({ is }) => is !== 'foreign');
  return (
    wildcards.find(isOwn) ??
    firstFound([lookup.members(whole, name), ...wildcards], (values) => values)
  );
}

/** A file with no import or export is a script, whose definitions are global. */
const isScript = ({ links, symbols }: Source): boolean =>
  links.imports.length + links.exports.length === 0 &&
  !symbols.some(({ isExported, parent }) => isExported && parent === NONE);

export const javascript: Modules = {
  name: 'javascript',
  runsOnImport: true,
  open: ({ project }, { file }, { specifier }) =>
    moduleAt(javascript, project.derive(specifiersOf).resolve(file, specifier)),
  member(lookup, path, name) {
    const source = lookup.project.source(path);
    return source ? exported(lookup, source, name) : [];
  },
  whole(lookup, path) {
    const source = lookup.project.source(path);
    return source ? listed(lookup, source, '=') : [];
  },
  ambient({ project }, source, _, name) {
    if (name in globalThis || !isScript(source)) return [];
    const scripts = project
      .sourcesWith('defined', name)
      .filter((one) => one.language?.family === 'javascript' && isScript(one));
    const sites = scripts.flatMap((one) =>
      one.sitesNamed(name).filter(({ fact }) => fact.parent === NONE && !fact.isLocal),
    );
    return sites.length === 1 ? asGuesses(symbolValues(sites)) : [];
  },
};
