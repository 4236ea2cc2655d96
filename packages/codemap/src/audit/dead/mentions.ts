import { groupBy } from '@tf/text';
import { remember, unique, words } from '../../collections.ts';
import { graphOf } from '../../resolve/graph.ts';
import { baseOf, folderOf, type Project } from '../../store/project.ts';
import type { Site } from '../../store/source.ts';
import { type Code, codeOf } from '../code.ts';
import { isProse, isWritten } from '../files.ts';
import { isMember } from './definitions.ts';

const WORD = /[A-Za-z_]\w*/g;
const TEMPLATE = /\.(?:html?|jinja2?|j2|tmpl|tpl|s|asm)$/i;
/** Here a name in a string finds a function only together with its module. */
const BY_MODULE = words('python go rust');
/** `"visit_" + kind`, `f"on_{event}"` and `` `handle${name}` ``. */
const NAME_PREFIX = /["'`:]([A-Za-z_]\w+)(?:["'`]\s*\+|[$#]?\{|%s)/g;

const wordOf = ({ fact }: Site): string => fact.name.match(WORD)?.[0] ?? '';

function moduleNameOf(file: string): string {
  const stem = baseOf(file).replace(/\.\w+$/, '');
  return stem === '__init__' ? baseOf(folderOf(file)) : stem;
}

function mayUse(project: Project, code: Code, at: number, site: Site): boolean {
  const { source, fact } = site;
  const family = source.language?.family ?? '';
  const isOwnFile = code.file === source.file;
  if (isOwnFile && fact.offsets[0] <= at && at < fact.offsets[4]) return false;
  const part = code.family ? code.partAt(at) : 'literal';
  if (part === 'comment') return false;
  const here = project.source(code.file);
  if (part === 'code' && code.family === family) {
    const namesakes = here?.sitesNamed(fact.name) ?? [];
    // What overrides a method, or what it overrides, is called in its place.
    if (isMember(site)) return true;
    if (namesakes.some((one) => one.fact.offsets[5] === at)) return false;
    return isOwnFile || (here?.referencesTo(fact.name).length ?? 0) + namesakes.length === 0;
  }
  if (isOwnFile || isMember(site) || !BY_MODULE.has(family) || TEMPLATE.test(code.file))
    return true;
  const before = code.text.slice(Math.max(0, at - 200), at);
  if (
    /\w(?:\.|::?)$/.test(before) &&
    before.replace(/[.:]+$/, '').endsWith(moduleNameOf(source.file))
  )
    return true;
  const importers = code.family === family ? project.derive(graphOf).importersOf(source.file) : [];
  return importers.some((importer) => importer.source === here);
}

function isBuiltFromPrefix(project: Project, site: Site, known: Map<string, string[]>): boolean {
  const bases = site.parent?.fact.bases ? project.sourcesWith('used', 'getattr') : [];
  const prefixesIn = (file: string) =>
    remember(known, file, () =>
      unique(
        Array.from(project.text(file)?.matchAll(NAME_PREFIX) ?? [], ([, prefix = '']) => prefix),
      ),
    );
  return [site.source, ...bases].some(({ file }) =>
    prefixesIn(file).some((prefix) => site.fact.name.startsWith(prefix)),
  );
}

/**
 * Those that no text could be using either. The index has no references from strings, templates,
 * settings or the bodies of macros, so every file is searched for these few names.
 */
export function unmentioned(project: Project, sites: readonly Site[]): Site[] {
  const byWord = groupBy(sites, wordOf);
  for (const file of project.files.keys()) {
    if (byWord.size === 0) break;
    if (!isWritten(file) || isProse(file)) continue;
    const code = codeOf(project, file);
    for (const { 0: word, index } of code.text.matchAll(WORD)) {
      const left = byWord.get(word)?.filter((site) => !mayUse(project, code, index, site));
      if (left?.length === 0) byWord.delete(word);
      else if (left) byWord.set(word, left);
    }
  }
  const prefixes = new Map<string, string[]>();
  return [...byWord.values()].flat().filter((site) => !isBuiltFromPrefix(project, site, prefixes));
}
