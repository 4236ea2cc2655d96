import { remember } from '../../collections.ts';
import { baseOf, folderOf, type Project } from '../../store/project.ts';
import type { Site, Source } from '../../store/source.ts';
import { asGuesses, type Modules, symbolValues } from '../values.ts';
import { globalsNamed } from './by-name.ts';
import { closest, joinPath, moduleAt } from './paths.ts';

const MAX_INCLUDED = 400;

/** Beside the file, or else on a search path, which is not known and so could be any folder. */
function locate(project: Project, from: string, specifier: string): string | undefined {
  const path = from.endsWith('.rb') && !specifier.endsWith('.rb') ? `${specifier}.rb` : specifier;
  const beside = joinPath(folderOf(from), path);
  if (project.files.has(beside) && beside !== from) return beside;
  const tail = `/${path.replace(/^(?:\.*\/)+/, '')}`;
  return closest(
    project.filesNamed(baseOf(path)).filter((file) => file !== from && `/${file}`.endsWith(tail)),
    from,
  );
}

const closures = () => new Map<Source, Set<string>>();

/** The file, what it includes, and what those do. */
function included(project: Project, source: Source): Set<string> {
  return remember(project.derive(closures), source, () => {
    const files = new Set([source.file]);
    for (const file of files) {
      if (files.size > MAX_INCLUDED) break;
      for (const { specifier } of project.source(file)?.links.imports ?? [])
        files.add(locate(project, file, specifier) ?? file);
    }
    return files;
  });
}

/** C, C++, Ruby, Swift and Bash: there is one space of names, and an import only loads a file. */
export const includes: Modules = {
  name: 'includes',
  runsOnImport: true,
  mergesDeclarations: true,
  open: ({ project }, { file }, { specifier }) =>
    moduleAt(includes, locate(project, file, specifier)),
  member: () => [],
  ambient({ project }, source, _, name) {
    const all = globalsNamed(project, name, (family) => family === source.language?.family);
    const isDefined = ({ hasBody, fact }: Site) => hasBody && fact.kind !== 'module';
    const own = all.filter((site) => site.source === source);
    if (own.some((site) => !site.fact.isExported || isDefined(site))) return [];
    const files = included(project, source);
    const seen = all.filter((site) => files.has(site.source.file));
    const unseen = all.filter((site) => !seen.includes(site) && site.fact.isExported);
    if (seen.some(isDefined)) return symbolValues(seen);
    // A header's declaration vouches for the definition, if there is only one.
    const isVouched =
      (seen.length > 0 || source.language?.needsNoImports) &&
      (unseen.filter(isDefined).length === 1 || seen[0]?.fact.kind === 'module');
    return [
      ...symbolValues(seen),
      ...(isVouched ? symbolValues(unseen) : asGuesses(symbolValues(unseen))),
    ];
  },
};
