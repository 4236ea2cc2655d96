import { firstFound } from '../collections.ts';
import {
  CONTAINERS,
  type Expression,
  FUNCTIONS,
  type ImportFact,
  NONE,
  TITLED,
  TYPES,
  VARIABLES,
} from '../parse/facts.ts';
import type { Project } from '../store/project.ts';
import type { Site, Source } from '../store/source.ts';
import { foreignMember, itemsOf, KEEPS_TYPE, TRANSPARENT } from './builtins.ts';
import { Memo } from './memo.ts';
import { modulesOf } from './modules/index.ts';
import {
  asGuesses,
  FOREIGN,
  type Lookup,
  type SymbolValue,
  symbolValues,
  type Value,
  type Values,
} from './values.ts';

/** A union wider than this says little, and would slow every step after it. */
const MAX_VALUES = 48;

function distinct(values: Values): Values {
  if (values.length < 2) return values;
  const identity = (value: Value) =>
    value.is === 'symbol' && !value.parameters ? value.site : value;
  return [...new Map(values.map((value) => [identity(value), value])).values()].slice(
    0,
    MAX_VALUES,
  );
}

const inheritDoubt = (from: SymbolValue, values: Values): Values =>
  from.isGuess ? asGuesses(values) : values;

export const sitesOf = (values: Values): Site[] =>
  values.flatMap((value) => (value.is === 'symbol' ? [value.site] : []));

/** Works out what expressions stand for, across files. Nothing that it finds is ever stored. */
export class Resolver implements Lookup {
  readonly project: Project;
  readonly #memo = new Memo();

  constructor(project: Project) {
    this.project = project;
  }

  evaluate(source: Source, index: number | undefined): Values {
    const expression = source.expressions[index ?? NONE];
    if (!expression) return [];
    return this.#memo.get(`${source.id} ${index}`, () =>
      distinct(this.#evaluate(source, expression)),
    );
  }

  inScope(source: Source, container: number, name: string): Values {
    return this.#memo.get(`${source.id} ${container} ${name}`, () => {
      const own = source
        .sitesNamed(name)
        .filter(
          ({ fact }) =>
            fact.parent === container && !fact.isLocal && !fact.ownerName && !TITLED.has(fact.kind),
        );
      const imports = source.links.imports.filter((one) => one.container === container);
      const named = imports.flatMap((one) =>
        one.isLocal || (one.isReexport && source.language?.family === 'javascript')
          ? []
          : one.names
              .filter(({ local }) => local === name)
              .flatMap((found) => this.imported(source, one, found.name)),
      );
      const values = [...symbolValues(own), ...named];
      if (values.some(({ is }) => is !== 'module') || source.language?.family === 'javascript')
        return values;
      // In Rust a module and a function from a glob can share a name.
      const wildcards = imports.filter((one) => one.isWildcard);
      return [
        ...values,
        ...firstFound(wildcards, (one) => this.#ownMembers(this.opened(source, one), name)),
      ];
    });
  }

  opened(source: Source, imported: ImportFact): Values {
    const key = `${source.id} ${imported.span.start} open ${imported.specifier} ${imported.binds}`;
    return this.#memo.get(key, () => modulesOf(source)?.open(this, source, imported) ?? []);
  }

  imported(source: Source, imported: ImportFact, name: string): Values {
    const { binds } = imported;
    const modules = this.opened(source, binds ? { ...imported, specifier: binds } : imported);
    if (modules.length === 0) return [{ is: 'foreign', name }];
    if (name !== '*') return this.members(modules, name);
    return modules.flatMap((one) =>
      one.is === 'module' ? [one, ...(one.system.whole?.(this, one.path) ?? [])] : one,
    );
  }

  members(values: Values, name: string): Values {
    return distinct(
      values.flatMap((value) => {
        switch (value.is) {
          case 'symbol':
            return inheritDoubt(value, this.#symbolMember(value, name));
          case 'module':
            return this.#memo.get(`${value.system.name} ${value.path} ${name}`, () =>
              value.system.member(this, value.path, name),
            );
          case 'record':
            return value.entries.flatMap(([key, entry]) =>
              key === name ? this.evaluate(value.source, entry) : [],
            );
          default:
            return foreignMember(value, name);
        }
      }),
    );
  }

  /** The functions that a variable is merely another name for. */
  aliasedBy(value: Value): Values {
    if (value.is !== 'symbol' || !VARIABLES.has(value.site.fact.kind)) return [];
    const isFunction = (held: Value) => held.is === 'symbol' && FUNCTIONS.has(held.site.fact.kind);
    return this.#through(value, '=', (held) => (isFunction(held) ? [held] : this.aliasedBy(held)));
  }

  /** The type that a member belongs to, even from an `impl` or a receiver. */
  ownerOf(site: Site): Values {
    const { fact, source, parent } = site;
    if (fact.owner !== undefined) return this.evaluate(source, fact.owner);
    if (TYPES.has(fact.kind)) return symbolValues([site]);
    return parent && !fact.isLocal && TYPES.has(parent.fact.kind) ? this.ownerOf(parent) : [];
  }

  /** The `impl` blocks and outside methods that add to a type. */
  extensionsOf(type: Site): Site[] {
    const { name } = type.fact;
    const isOwned = (site: Site) =>
      site.fact.ownerName === name && sitesOf(this.ownerOf(site)).includes(type);
    const find = () =>
      this.project.sourcesWith('extended', name).flatMap(({ sites }) => sites.filter(isOwned));
    return sitesOf(this.#memo.get(`${type.source.id} ${type.index}+`, () => symbolValues(find())));
  }

  basesOf(type: Site): Values {
    const parts = type.fact.kind === 'impl' ? [type] : [type, ...this.extensionsOf(type)];
    return parts.flatMap(
      ({ source, fact }) => fact.bases?.flatMap((base) => this.evaluate(source, base)) ?? [],
    );
  }

  #evaluate(source: Source, expression: Expression): Values {
    const of = (index: number) => this.evaluate(source, index);
    switch (expression[0]) {
      case 'name':
        return this.#named(source, expression[2], expression[1]);
      case 'macro':
        return this.#macro(source, expression[1]);
      case 'symbol':
        return symbolValues([source.sites[expression[1]] as Site]);
      case 'self':
        return this.#self(source.sites[expression[1]] as Site);
      case 'super':
        return sitesOf(this.#self(source.sites[expression[1]] as Site)).flatMap((type) =>
          this.basesOf(type),
        );
      case 'import':
        return this.imported(
          source,
          source.links.imports[expression[1]] as ImportFact,
          expression[2],
        );
      case '.':
        return this.members(of(expression[1]), expression[2]);
      case '()':
        return of(expression[1]).flatMap((callee) => this.#result(callee));
      case '[]':
        return of(expression[1]).flatMap((collection) => this.#items(collection));
      case '<>': {
        const [, base, ...rest] = expression;
        return of(base).flatMap((value) => this.#applied(value, rest.map(of)));
      }
      case '|':
        return (expression.slice(1) as number[]).flatMap(of);
      case '{}':
        return [{ is: 'record', source, entries: expression[1] }];
      default:
        return FOREIGN;
    }
  }

  #named(source: Source, container: number, name: string): Values {
    for (let site = source.sites[container]; site; site = site.parent) {
      const found = this.#seenFrom(site, name);
      if (found.length > 0) return found;
    }
    const own = this.inScope(source, NONE, name);
    const system = modulesOf(source);
    if (own.length > 0 && !system?.mergesDeclarations) return own;
    const values = [...own, ...(system?.ambient?.(this, source, container, name) ?? [])];
    const isImported = source.links.imports.some(({ names }) =>
      names.some(({ local }) => local === name),
    );
    return values.length > 0 || isImported ? values : [{ is: 'foreign', name }];
  }

  #seenFrom(site: Site, name: string): Values {
    const { source, fact } = site;
    if (fact.kind === 'module') return this.members(symbolValues([site]), name);
    if (!source.language?.hasImplicitSelf || fact.ownerName === name) return [];
    const members = this.#ownMembers(this.ownerOf(site), name);
    return members.filter(
      (value) => value.is !== 'symbol' || value.site.fact.kind !== 'constructor',
    );
  }

  /** Without what a foreign base or module might have, since that would be any name. */
  #ownMembers(values: Values, name: string): Values {
    return this.members(values, name).filter((value) => value.is !== 'foreign');
  }

  /** Macros are in scope by the order of the text, so the nearest one of the name is taken. */
  #macro(source: Source, name: string): Values {
    const macros = this.project
      .sourcesWith('defined', name)
      .flatMap((one) => one.sitesNamed(name).filter(({ fact }) => fact.kind === 'macro'));
    const own = macros.filter((site) => site.source === source);
    if (own.length > 0) return symbolValues(own);
    const imported = sitesOf(this.inScope(source, NONE, name)).filter((site) =>
      macros.includes(site),
    );
    if (imported.length > 0) return symbolValues(imported);
    const isOneFile = macros.every((site) => site.source === macros[0]?.source);
    return isOneFile ? symbolValues(macros) : asGuesses(symbolValues(macros));
  }

  #self(site: Site): Values {
    const { fact, parent } = site;
    const isInObject =
      fact.kind === 'method' && !fact.ownerName && parent && !CONTAINERS.has(parent.fact.kind);
    return isInObject && !FUNCTIONS.has(parent.fact.kind)
      ? symbolValues([parent])
      : this.ownerOf(site);
  }

  #typeOf({ source, fact }: Site): Values {
    return this.evaluate(source, fact.type);
  }

  #symbolMember(value: SymbolValue, name: string): Values {
    const { site, parameters } = value;
    const found = this.#memo.get(`${site.source.id} ${site.index}.${name}`, () =>
      this.#declaredMember(site, name),
    );
    if (found.some(({ is }) => is !== 'foreign') || !TYPES.has(site.fact.kind)) return found;
    if (parameters) {
      // The project's own wrappers, and its aliases of the standard ones.
      const held = this.#ownMembers(itemsOf(value), name);
      return held.length > 0
        ? held
        : foreignMember({ is: 'foreign', name: site.fact.name, parameters }, name);
    }
    return KEEPS_TYPE.has(name) && site.source.language?.family === 'rust'
      ? [{ is: 'foreign', returns: [value] }]
      : found;
  }

  #declaredMember(site: Site, name: string): Values {
    const { kind } = site.fact;
    if (kind === 'module' && site.source.language?.reopens)
      return symbolValues(this.#reopened(site, name));
    if (kind === 'module') return this.inScope(site.source, site.index, name);
    if (!TYPES.has(kind)) return this.members(this.#typeOf(site), name);
    const childrenOf = (type: Site) =>
      type.source.sitesNamed(name).filter(({ parent, fact }) => parent === type && !fact.isLocal);
    const declared = childrenOf(site);
    const own =
      declared.length === 0 && site.source.language?.reopens
        ? this.#reopened(site, name)
        : declared;
    // In Rust a field and a method can share a name, and in C++ a method has a declaration too.
    const added = this.extensionsOf(site).flatMap((one) => {
      if (one.fact.kind === 'impl') return childrenOf(one);
      return one.fact.name === name ? [one] : [];
    });
    if (own.length + added.length > 0) return symbolValues([...own, ...added]);
    const inherited = [...this.basesOf(site), ...this.#typeOf(site)];
    if (kind === 'type') return this.members(inherited, name);
    const nearest = firstFound(inherited, (base) => this.#ownMembers([base], name));
    return nearest.length > 0 ? nearest : this.members(inherited, name);
  }

  /** The members that any file gives to a module or type of this one's full name. */
  #reopened(outer: Site, name: string): Site[] {
    const { language, links } = outer.source;
    const isSame = (one: Site | undefined, other: Site | undefined): boolean =>
      one && other
        ? one.fact.name === other.fact.name && isSame(one.parent, other.parent)
        : one === other;
    return this.project
      .sourcesWith('defined', name)
      .filter(
        (source) =>
          source.language?.family === language?.family &&
          source.links.namespace === links.namespace,
      )
      .flatMap((source) =>
        source
          .sitesNamed(name)
          .filter(({ fact, parent }) => !fact.ownerName && isSame(parent, outer)),
      );
  }

  /** Follows variables, fields and aliases to what they hold. */
  #through(value: SymbolValue, op: string, step: (held: Value) => Values): Values {
    const { site } = value;
    const key = `${site.source.id} ${site.index}${op}`;
    return inheritDoubt(
      value,
      this.#memo.get(key, () => distinct(this.#typeOf(site).flatMap(step))),
    );
  }

  #result(callee: Value): Values {
    if (callee.is === 'foreign') return callee.parameters ? [callee] : (callee.returns ?? FOREIGN);
    if (callee.is !== 'symbol') return callee.is === 'record' ? [callee] : [];
    const { site } = callee;
    const { kind, type } = site.fact;
    if (kind === 'constructor' || kind === 'variant')
      return inheritDoubt(callee, this.ownerOf(site));
    if (TYPES.has(kind)) return [callee];
    if (!FUNCTIONS.has(kind)) return this.#through(callee, '()', (held) => this.#result(held));
    const isFactory = type === undefined && site.fact.name === 'new';
    return inheritDoubt(callee, isFactory ? this.ownerOf(site) : this.#typeOf(site));
  }

  #items(collection: Value): Values {
    if (collection.is === 'foreign') return itemsOf(collection);
    if (collection.is !== 'symbol') return [];
    if (collection.parameters) return itemsOf(collection);
    const { kind } = collection.site.fact;
    // `Base[T]` in Python, and `?` after a wrapper that was seen through.
    if (TYPES.has(kind) && kind !== 'type')
      return collection.site.source.language?.family === 'javascript' ? [] : [collection];
    return this.#through(collection, '[]', (held) => this.#items(held));
  }

  #applied(base: Value, parameters: readonly Values[]): Values {
    if (base.is !== 'foreign' && base.is !== 'symbol') return [base];
    const name = base.is === 'foreign' ? base.name : base.site.fact.name;
    if (name === 'Union') return parameters.flat();
    const isTransparent =
      TRANSPARENT.has(name ?? '') && (base.is === 'foreign' || base.site.fact.kind === 'type');
    return isTransparent ? (parameters[0] ?? []) : [{ ...base, parameters }];
  }
}

export const resolverOf = (project: Project): Resolver => new Resolver(project);
