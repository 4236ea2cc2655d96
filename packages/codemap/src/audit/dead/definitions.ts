import { words } from '../../collections.ts';
import { FUNCTIONS, lastName, MEMBERS, TYPES } from '../../parse/facts.ts';
import { isTest } from '../../queries/answer.ts';
import { graphOf } from '../../resolve/graph.ts';
import { resolverOf, sitesOf } from '../../resolve/resolver.ts';
import type { Project } from '../../store/project.ts';
import type { Site, Source } from '../../store/source.ts';
import type { Code } from '../code.ts';
import { CALLED_BY_NAME, INERT_BASES, INERT_DECORATORS } from './conventions.ts';

const JUDGED = words('function method class struct interface trait enum type constant variable');
const DECORATOR = /(?:@|#\[|^\s*\[)\s*(?:[\w:]+\.)*(\w+)/gm;
const OFFERED =
  /\b(?:override|extern|native|abstract|virtual|partial|operator)\b|^\/\/(?:export |go:linkname)/m;

export const isMember = ({ fact, parent }: Site): boolean =>
  MEMBERS.has(fact.kind) || (parent !== undefined && TYPES.has(parent.fact.kind));

function isDecorated({ fact: { offsets } }: Site, code: Code): boolean {
  const marks = code.masked.slice(offsets[1], offsets[5]).matchAll(DECORATOR);
  return [...marks].some(([, name = '']) => !INERT_DECORATORS.has(name));
}

/** Code that is not here may register such a type, or call what it overrides. */
function hasForeignBase(project: Project, type: Site): boolean {
  const resolver = project.derive(resolverOf);
  const lineage = new Set([type]);
  for (const { source, fact } of lineage)
    for (const base of fact.bases ?? []) {
      const own = sitesOf(resolver.evaluate(source, base));
      for (const site of own) lineage.add(site);
      if (own.length === 0 && !INERT_BASES.has(lastName(source.expressions, base) ?? ''))
        return true;
    }
  return false;
}

function isCalledFromOutside(project: Project, site: Site, code: Code): boolean {
  const { fact, parent, source } = site;
  const family = source.language?.family;
  if (CALLED_BY_NAME.test(fact.name) || isDecorated(site, code)) return true;
  if (OFFERED.test(code.text.slice(fact.offsets[0], fact.offsets[5]))) return true;
  if (!isMember(site)) {
    const holdsEntry = (inner: Site) =>
      inner.parent === site && (/^main$/i.test(inner.fact.name) || isDecorated(inner, code));
    // An extension method is called without the name of its class.
    const isHolder = family === 'csharp' && /\bstatic\b/.test(fact.signature);
    const isRegistered = family !== 'rust' && TYPES.has(fact.kind) && hasForeignBase(project, site);
    return (
      isHolder ||
      isRegistered ||
      (family !== 'python' && TYPES.has(fact.kind) && source.sites.some(holdsEntry))
    );
  }
  // Go's interfaces and templates call any exported method, with no mark on it.
  if (family === 'go') return fact.isExported === true;
  if (!parent || parent.fact.kind === 'interface' || parent.fact.kind === 'trait') return true;
  if (parent.fact.kind === 'impl') return parent.fact.bases !== undefined;
  if (parent.fact.kind !== 'class' && parent.fact.kind !== 'struct') return true;
  // Libraries read properties through their accessors.
  if (fact.isExported && /^(?:get|set|is)[A-Z]/.test(fact.name) && family !== 'javascript')
    return true;
  const isPrivate = /\bprivate\b|^#/.test(fact.signature);
  return !isPrivate && (isDecorated(parent, code) || hasForeignBase(project, parent));
}

/** Whether the index has a use in a file. A use that it cannot place counts. */
function isUsedIn(project: Project, source: Source, site: Site): boolean {
  const graph = project.derive(graphOf);
  return source.referencesTo(site.fact.name).some((reference) => {
    if (source === site.source && source.sites[reference[2]]?.isWithin(site)) return false;
    if (isMember(site) || source === site.source) return true;
    const targets = graph.targetsOf(source, reference) ?? [];
    // One package may define a name once for each platform.
    const isElsewhere = (other: Site) =>
      other !== site && source.language?.family === 'python' && !other.source.file.endsWith('.pyi');
    return (
      targets.length === 0 ||
      !targets.every((one) => one.match === 'exact' && isElsewhere(one.site))
    );
  });
}

/** The definitions of a file that neither the index nor a convention has a use for. */
export function unreferenced(project: Project, source: Source, code: Code): Site[] {
  const family = source.language?.family;
  return source.sites.filter((site) => {
    const { name, kind, isLocal } = site.fact;
    if (!JUDGED.has(kind) || isLocal || !/^#?[\w$]+[?!]?$/.test(name)) return false;
    if (isMember(site) ? !FUNCTIONS.has(kind) : family === 'javascript') return false;
    if (family === 'rust' && name.startsWith('_')) return false;
    // A prototype stands or falls with its definition.
    if (family === 'c' && kind === 'function' && site.fact.offsets[7] === undefined) return false;
    if (family === 'bash' && kind !== 'function') return false;
    // A lower-case global is as often set for its effect, or for a server to find.
    if (family === 'python' && !FUNCTIONS.has(kind) && /^[a-z]/.test(name)) return false;
    // In Go, taking a constant out of a block renumbers those after it.
    if (family === 'go' && kind === 'constant' && !/=(?!.*iota)/.test(site.fact.signature))
      return false;
    if (isTest(source.file, site) || isUsedIn(project, source, site)) return false;
    const users = project.sourcesWith('used', name);
    return (
      !users.some((user) => user.language?.family === family && isUsedIn(project, user, site)) &&
      !isCalledFromOutside(project, site, code)
    );
  });
}
