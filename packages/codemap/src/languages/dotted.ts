import { type ReadImport, splitLast } from './language.ts';

/** An import of one name from a namespace, or of all if the path ends in `*`. */
export function dottedImport(path: string, alias?: string): ReadImport {
  const [specifier, name] = splitLast(path.replace(/\s/g, ''), '.');
  if (name === '*') return { specifier, names: [], isWildcard: true };
  return { specifier, names: [{ name, local: alias ?? name }] };
}
