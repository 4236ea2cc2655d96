import { append, remember, unique } from '../collections.ts';
import {
  FUNCTIONS,
  type ImportFact,
  lastName,
  MEMBERS,
  type Reference,
  VARIABLES,
} from '../parse/facts.ts';
import type { Project } from '../store/project.ts';
import type { Site, Source } from '../store/source.ts';
import type { Match } from '../types.ts';
import { STANDARD_METHODS } from './builtins.ts';
import { type Resolver, resolverOf, sitesOf } from './resolver.ts';

/** A name that more members than this could answer to says nothing. */
const MAX_GUESSES = 2;

export interface Target {
  site: Site;
  match: Match;
}

export interface Use {
  source: Source;
  line: number;
  from: Site | undefined;
  isCall: boolean;
  match: Match;
}

export interface Uses {
  list: Use[];
  /** Calls of the name on an unknown receiver that were not taken for uses. */
  unresolved: number;
}

export interface Importer {
  source: Source;
  imported: ImportFact;
}

interface Mention {
  source: Source;
  reference: Reference;
  targets: Target[];
  order: number;
}

interface Mentions {
  byTarget: Map<Site, Mention[]>;
  unresolvedCalls: number;
}

const isCallable = ({ fact }: Site) => FUNCTIONS.has(fact.kind);

/** Who uses what: references and imports, followed in either direction. */
class Graph {
  readonly #project: Project;
  readonly #resolver: Resolver;
  readonly #uses = new Map<Site, Uses>();
  readonly #mentions = new Map<string, Mentions>();
  readonly #overridden = new Map<Site, Site[]>();
  readonly #members = new Map<string, Site[]>();
  readonly #importTargets = new Map<ImportFact, string[]>();
  #importers: Map<string, Importer[]> | undefined;

  constructor(project: Project) {
    this.#project = project;
    this.#resolver = project.derive(resolverOf);
  }

  /** Nothing, rather than none, if the receiver is unknown and the name does not settle it. */
  targetsOf(source: Source, [name, , , isCall, expression]: Reference): Target[] | undefined {
    const named = this.#resolver.evaluate(source, expression);
    const values = isCall
      ? [...named, ...named.flatMap((one) => this.#resolver.aliasedBy(one))]
      : named;
    const found = values.flatMap((value): Target[] =>
      value.is === 'symbol' ? [{ site: value.site, match: value.isGuess ? 'name' : 'exact' }] : [],
    );
    if (found.length > 0)
      return this.#preferred(found, isCall === 1, source.expressions[expression]?.[0] === 'macro');
    if (values.length > 0 || source.expressions[expression]?.[0] !== '.') return [];
    return this.#guesses(source, name, isCall === 1)?.map((site) => ({ site, match: 'name' }));
  }

  usesOf(site: Site): Uses {
    return remember(this.#uses, site, () => {
      const sought = new Map<Site, Match>(this.overridden(site).map((one) => [one, 'inherited']));
      const types = site.fact.kind === 'constructor' ? sitesOf(this.#resolver.ownerOf(site)) : [];
      for (const one of [site, ...types]) sought.set(one, 'exact');
      const { byTarget, unresolvedCalls } = this.#mentionsOf(site, types);
      const uses: Uses = {
        list: [],
        unresolved: MEMBERS.has(site.fact.kind) ? unresolvedCalls : 0,
      };
      const isAway = ({ source }: Mention) => Number(source !== site.source);
      const mentions = unique([...sought.keys()].flatMap((one) => byTarget.get(one) ?? []));
      mentions.sort((a, b) => isAway(a) - isAway(b) || a.order - b.order);
      for (const { source, reference, targets } of mentions) {
        const [, line, from, isCall] = reference;
        const found =
          targets.find((one) => one.site === site) ?? targets.find((one) => sought.has(one.site));
        if (!found || (!isCall && types.includes(found.site))) continue;
        const isInherited = sought.get(found.site) === 'inherited';
        // `super.f()` means the base's own method, and so does a call on a type beside this one.
        if (isInherited && !this.#mayDispatch(source, reference, site)) continue;
        const match = isInherited ? 'inherited' : found.match;
        uses.list.push({ source, line, from: source.sites[from], isCall: isCall === 1, match });
      }
      return uses;
    });
  }

  /** The files that an import leads to, and those of the modules that it names. */
  importTargets(source: Source, imported: ImportFact): string[] {
    return remember(this.#importTargets, imported, () => {
      const resolver = this.#resolver;
      const system = source.language?.modules;
      const opened = resolver.opened(source, imported);
      const mayNameFiles = system === 'python' || system === 'rust' || system === 'namespaces';
      const named =
        mayNameFiles && opened.length > 0
          ? imported.names.flatMap(({ name }) =>
              name === '*' ? [] : resolver.imported(source, imported, name),
            )
          : [];
      const values =
        system === 'namespaces' && imported.names.length > 0 ? named : [...opened, ...named];
      const files = values.flatMap((value) => {
        if (value.is === 'module') return value.system.files?.(resolver, value.path) ?? value.path;
        return value.is === 'symbol' ? value.site.source.file : [];
      });
      return unique(files).filter((file) => file !== source.file);
    });
  }

  importersOf(file: string): readonly Importer[] {
    if (!this.#importers) {
      const importers = new Map<string, Importer[]>();
      for (const source of this.#project.sources())
        for (const imported of source.language ? source.links.imports : [])
          for (const target of this.importTargets(source, imported))
            append(importers, target, { source, imported });
      this.#importers = importers;
    }
    return this.#importers.get(file) ?? [];
  }

  #mayDispatch(source: Source, [, , , , expression]: Reference, method: Site): boolean {
    const member = source.expressions[expression];
    const receiver = member?.[0] === '.' ? source.expressions[member[1]] : undefined;
    const head = receiver?.[0] === '()' ? source.expressions[receiver[1]] : receiver;
    if (head?.[0] === 'super') return false;
    const types = member?.[0] === '.' ? sitesOf(this.#resolver.evaluate(source, member[1])) : [];
    const isClass = ({ fact }: Site) => fact.kind === 'class';
    if (types.length === 0 || !types.every(isClass)) return true;
    const ancestors = this.#ancestors(sitesOf(this.#resolver.ownerOf(method)));
    return types.some((type) => ancestors.has(type));
  }

  #ancestors(types: readonly Site[]): Set<Site> {
    const basesOf = (type: Site) => sitesOf(this.#resolver.basesOf(type));
    const ancestors = new Set(types.flatMap(basesOf));
    for (const ancestor of ancestors) for (const next of basesOf(ancestor)) ancestors.add(next);
    return ancestors;
  }

  /** Where a field and a method, or a macro and a function, share a name. */
  #preferred(targets: Target[], isCall: boolean, isMacro: boolean): Target[] {
    if (targets.length === 1 || targets[0]?.site.source.language?.family !== 'rust') return targets;
    const fits = ({ site }: Target) =>
      (site.fact.kind === 'macro') === isMacro && site.fact.kind !== (isCall ? 'field' : 'method');
    return targets.some(fits) ? targets.filter(fits) : targets;
  }

  #guesses(source: Source, name: string, isCall: boolean): Site[] | undefined {
    const family = source.language?.family;
    const all = remember(this.#members, `${family} ${name}`, () => {
      const sources = this.#project
        .sourcesWith('defined', name)
        .filter((one) => one.language?.family === family);
      const members = sources.flatMap((one) =>
        one.sitesNamed(name).filter(({ fact }) => MEMBERS.has(fact.kind)),
      );
      const declared = members.filter(({ fact }) => !fact.isLocal);
      return declared.length > 0 ? declared : members;
    });
    const members = isCall && all.some(isCallable) ? all.filter(isCallable) : all;
    if (members.length === 0) return [];
    if (STANDARD_METHODS.has(name)) return undefined;
    // An override is reached through the method that it overrides.
    const roots = members.filter((site) => this.overridden(site).length === 0);
    if (roots.length === 1) return roots;
    const isNear = (site: Site) =>
      site.source === source ||
      source.referencesTo(site.fact.ownerName ?? site.parent?.fact.name ?? '').length > 0;
    const near = members.filter(isNear);
    return near.length > 0 && near.length <= MAX_GUESSES ? near : undefined;
  }

  /** The members that this one overrides or implements. */
  overridden(site: Site): Site[] {
    return remember(this.#overridden, site, () => this.#findOverridden(site));
  }

  #findOverridden(site: Site): Site[] {
    const { fact, source } = site;
    if (fact.kind !== 'method') return [];
    const resolver = this.#resolver;
    const owners = sitesOf(resolver.ownerOf(site));
    if (source.language?.family === 'go')
      return this.#satisfied(owners, fact.name).filter((one) => one !== site);
    const parent = site.parent?.fact.kind === 'impl' ? [site.parent] : owners;
    const members = [...this.#ancestors(parent)].flatMap((base) =>
      sitesOf(resolver.members([{ is: 'symbol', site: base }], fact.name)),
    );
    return unique(members).filter((one) => one !== site);
  }

  /** In Go a type implements each interface whose methods it has. */
  #satisfied(types: readonly Site[], name: string): Site[] {
    const values = types
      .filter(({ fact }) => fact.kind !== 'interface')
      .map((site) => ({ is: 'symbol' as const, site }));
    const isSatisfied = (type: Site) =>
      type.source.sites.every(
        (method) =>
          method.parent !== type ||
          sitesOf(this.#resolver.members(values, method.fact.name)).length > 0,
      );
    return this.#project
      .sourcesWith('defined', name)
      .flatMap((source) => (source.language?.family === 'go' ? source.sitesNamed(name) : []))
      .filter(({ parent }) => parent?.fact.kind === 'interface' && isSatisfied(parent));
  }

  /**
   * Where the references that may mean a definition lead. Members of one name share the answer, or
   * a walk through a thousand classes with a `run` would resolve each call a thousand times.
   */
  #mentionsOf(site: Site, types: readonly Site[]): Mentions {
    const { source, fact } = site;
    const sites = [site, ...types];
    const isShared =
      MEMBERS.has(fact.kind) &&
      types.length === 0 &&
      fact.name !== 'default' &&
      aliasesIn(source, fact.name).length === 0;
    if (!isShared)
      return this.#follow(
        this.#candidates(
          sites,
          sites.map((one) => one.source),
        ),
      );
    return remember(this.#mentions, `${source.language?.family} ${fact.name}`, () =>
      this.#follow(this.#candidates(sites, [])),
    );
  }

  #follow(candidates: Map<Source, Set<Reference>>): Mentions {
    const mentions: Mentions = { byTarget: new Map(), unresolvedCalls: 0 };
    let order = 0;
    for (const [source, references] of candidates)
      for (const reference of references) {
        const [, , , isCall] = reference;
        const targets = this.targetsOf(source, reference);
        if (!targets && isCall) mentions.unresolvedCalls++;
        const mention = { source, reference, targets: targets ?? [], order: order++ };
        for (const { site } of mention.targets) append(mentions.byTarget, site, mention);
      }
    return mentions;
  }

  /** The references that may mean these: by their own name, or one that an import or export gives. */
  #candidates(sites: readonly Site[], homes: readonly Source[]): Map<Source, Set<Reference>> {
    const found = new Map<Source, Set<Reference>>();
    const names = new Set(sites.map(({ fact }) => fact.name));
    const family = sites[0]?.source.language?.family;
    const collect = (source: Source, name: string) => {
      for (const reference of source.referencesTo(name))
        remember(found, source, () => new Set()).add(reference);
    };
    const isPrivate = sites.every(({ fact }) => fact.isLocal && !MEMBERS.has(fact.kind));
    const followAnonymous = (from: Source) => {
      for (const { source, imported } of this.importersOf(from.file)) {
        for (const one of imported.names)
          if (one.name === 'default' || one.name === '*') names.add(one.local);
        for (const name of ['default', '*']) collect(source, name);
        if (imported.names.some(({ local }) => local === 'default')) anonymous.add(source);
      }
    };
    const anonymous = new Set<Source>();
    const followed = new Set<Source>();
    for (const name of names) {
      const mentioning =
        isPrivate || name === 'default' ? [] : this.#project.sourcesWith('used', name);
      for (const source of new Set([...homes, ...mentioning])) {
        if (source.language?.family !== family) continue;
        collect(source, name);
        for (const alias of aliasesIn(source, name)) {
          if (alias === 'default' || alias === '=') anonymous.add(source);
          else names.add(alias);
        }
      }
      for (const source of anonymous) {
        if (!followed.has(source)) followAnonymous(source);
        followed.add(source);
      }
    }
    return found;
  }
}

/** The other names under which a file imports, exports or holds a name. */
function aliasesIn(source: Source, name: string): string[] {
  const { imports, exports } = source.links;
  const nameOf = (index: number) => {
    const expression = source.expressions[index];
    return expression?.[0] === 'symbol'
      ? source.symbols[expression[1]]?.name
      : lastName(source.expressions, index);
  };
  const exported = exports.flatMap(([key, value]) => {
    const expression = source.expressions[value];
    const entries = expression?.[0] === '{}' ? expression[1] : [];
    return [[key, value] as const, ...entries].flatMap(([alias, held]) =>
      nameOf(held) === name ? [alias] : [],
    );
  });
  const imported =
    name === 'default'
      ? []
      : imports.flatMap(({ names }) => names.filter((one) => one.name === name));
  const held = source.referencesTo(name).flatMap(([, , from, isCall]) => {
    const holder = isCall ? undefined : source.symbols[from];
    return holder && VARIABLES.has(holder.kind) ? [holder.name] : [];
  });
  return [...exported, ...imported.map(({ local }) => local), ...held];
}

export const graphOf = (project: Project): Graph => new Graph(project);
