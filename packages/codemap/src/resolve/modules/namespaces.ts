import { groupBy } from '@tf/text';
import { splitLast } from '../../languages/language.ts';
import type { Project } from '../../store/project.ts';
import type { Site } from '../../store/source.ts';
import { asGuesses, type Modules, symbolValues, type Values } from '../values.ts';
import { globalsNamed } from './by-name.ts';
import { includes } from './includes.ts';
import { moduleAt } from './paths.ts';

const byNamespace = (project: Project) =>
  groupBy(
    project.sources().filter(({ language }) => language?.modules === 'namespaces'),
    ({ language, links }) => `${language?.family}:${links.namespace ?? ''}`,
  );

/** The namespaces that a C# `global using` opens for every file. */
function globalUsings(project: Project): Set<string> {
  const sources = project.sources().filter(({ language }) => language?.family === 'csharp');
  return new Set(
    sources.flatMap(({ links }) =>
      links.imports.flatMap((one) => (one.isReexport ? one.specifier : [])),
    ),
  );
}

/** Java, Kotlin, C# and PHP: each file declares its namespace. A path is `family:a.b`. */
export const namespaces: Modules = {
  name: 'namespaces',
  open(lookup, source, imported) {
    const { language } = source;
    const { specifier } = imported;
    if (specifier.endsWith('.php')) return includes.open(lookup, source, imported);
    const open = (dotted: string): Values => {
      const path = `${language?.family}:${dotted}`;
      if (lookup.project.derive(byNamespace).has(path)) return moduleAt(namespaces, path);
      const [outer, type] = splitLast(dotted, '.');
      return outer ? lookup.members(open(outer), type) : [];
    };
    return open(specifier);
  },
  files: ({ project }, path) =>
    project
      .derive(byNamespace)
      .get(path)
      ?.map(({ file }) => file) ?? [],
  member({ project }, path, name) {
    const [family, namespace] = splitLast(path, ':');
    const sites = globalsNamed(project, name, (one) => one === family);
    return symbolValues(sites.filter(({ source }) => (source.links.namespace ?? '') === namespace));
  },
  ambient({ project }, { language, links }, _, name) {
    const sites = globalsNamed(project, name, (family) => family === language?.family);
    const own = `${links.namespace ?? ''}.`;
    const namespaceOf = ({ source }: Site) => source.links.namespace ?? '';
    const seen = sites.filter(
      (site) => namespaceOf(site) === '' || own.startsWith(`${namespaceOf(site)}.`),
    );
    const nearest = Math.max(...seen.map((site) => namespaceOf(site).length));
    if (seen.length > 0)
      return symbolValues(seen.filter((site) => namespaceOf(site).length === nearest));
    const shared = sites.filter((site) => project.derive(globalUsings).has(namespaceOf(site)));
    return shared.length > 0 ? symbolValues(shared) : asGuesses(symbolValues(sites));
  },
};
