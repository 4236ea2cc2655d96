import { groupBy } from '@tf/text';
import { languageOf } from '../languages/index.ts';
import type { Language } from '../languages/language.ts';
import {
  type Expression,
  type Links,
  type Reference,
  type SymbolFact,
  toDefinition,
} from '../parse/facts.ts';
import type { CodeSymbol } from '../types.ts';
import type { Store } from './store.ts';

/** A definition in a source. There is one object for each, so they compare by identity. */
export class Site {
  readonly source: Source;
  readonly index: number;
  readonly fact: SymbolFact;

  constructor(source: Source, index: number, fact: SymbolFact) {
    this.source = source;
    this.index = index;
    this.fact = fact;
  }

  get parent(): Site | undefined {
    return this.source.sites[this.fact.parent];
  }

  get symbol(): CodeSymbol {
    return { file: this.source.file, ...toDefinition(this.source.symbols, this.fact) };
  }

  get hasBody(): boolean {
    return this.fact.offsets[7] !== undefined;
  }

  /** `path#Type.name`. */
  get target(): string {
    return `${this.source.file}#${this.symbol.qualifiedName}`;
  }

  isWithin(outer: Site): boolean {
    return this === outer || (this.parent?.isWithin(outer) ?? false);
  }
}

/** An indexed file. Each part of its facts is loaded when it is first needed. */
export class Source {
  readonly id: number;
  readonly file: string;
  /** Markdown has none. */
  readonly language: Language | undefined;
  readonly #store: Store;
  #symbols: SymbolFact[] | undefined;
  #sites: Site[] | undefined;
  #links: Links | undefined;
  #expressions: Expression[] | undefined;
  #references: Reference[] | undefined;
  #sitesByName: Map<string, Site[]> | undefined;
  #referencesByName: Map<string, Reference[]> | undefined;

  constructor(store: Store, id: number, file: string) {
    const language = languageOf(file);
    this.#store = store;
    this.id = id;
    this.file = file;
    this.language = typeof language === 'string' ? undefined : language;
  }

  get hasCodeLoaded(): boolean {
    return this.#symbols !== undefined || this.#references !== undefined;
  }

  get symbols(): readonly SymbolFact[] {
    this.#symbols ??= this.#store.part(this.id, 'symbols');
    return this.#symbols;
  }

  get sites(): readonly Site[] {
    this.#sites ??= this.symbols.map((fact, index) => new Site(this, index, fact));
    return this.#sites;
  }

  get links(): Links {
    this.#links ??= this.#store.part(this.id, 'links');
    return this.#links;
  }

  get expressions(): readonly Expression[] {
    this.#expressions ??= this.#store.part(this.id, 'expressions');
    return this.#expressions;
  }

  get references(): readonly Reference[] {
    this.#references ??= this.#store.part(this.id, 'references');
    return this.#references;
  }

  sitesNamed(name: string): readonly Site[] {
    this.#sitesByName ??= groupBy(this.sites, ({ fact }) => fact.name);
    return this.#sitesByName.get(name) ?? [];
  }

  referencesTo(name: string): readonly Reference[] {
    this.#referencesByName ??= groupBy(this.references, ([own]) => own);
    return this.#referencesByName.get(name) ?? [];
  }

  /** The innermost definition around a line. */
  siteAt(line: number): Site | undefined {
    return this.sites.findLast(
      ({ fact: { lines, kind }, parent }) =>
        lines[0] <= line &&
        line <= lines[2] &&
        !(kind === 'field' && parent?.fact.kind === 'class'),
    );
  }
}
