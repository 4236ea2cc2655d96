import type { ResolvedImport } from '@tf/codemap';
import { clip } from '@tf/text';

/** The names that an import brings in, after a colon, if it brings any. */
export function importedNames({ names, isWildcard, isReexport }: ResolvedImport): string {
  const words = names.map(({ name, local }) => (name === local ? name : `${name} as ${local}`));
  const all = [...(isWildcard ? ['*'] : []), ...words].join(', ');
  return `${isReexport ? ' (re-export)' : ''}${all && `: ${clip(all)}`}`;
}
