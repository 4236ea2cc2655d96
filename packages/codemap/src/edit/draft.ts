import { CodeMapError } from '../errors.ts';
import { lookUp } from '../read/lookup.ts';
import { exactName } from '../read/neighbours.ts';
import type { CodeMap, CodeSymbol, Definition } from '../types.ts';
import { DraftFile } from './draft-file.ts';
import { hashesIn } from './hash.ts';
import { EditError } from './types.ts';

const CANDIDATES_LISTED = 8;

export interface Found {
  file: DraftFile;
  symbol: Definition;
}

function ambiguity(typed: string, symbols: readonly CodeSymbol[]): EditError {
  const names = symbols.map(exactName);
  const choices = symbols.slice(0, CANDIDATES_LISTED).map((symbol) => {
    const name = exactName(symbol);
    return names.indexOf(name) === names.lastIndexOf(name) ? name : `${symbol.file}:${symbol.line}`;
  });
  const more = symbols.length > choices.length ? ', …' : '';
  return new EditError(
    `${typed} has ${symbols.length} definitions. Name one: ${choices.join(', ')}${more}`,
  );
}

const namesakes = (symbols: readonly Definition[], { qualifiedName, kind }: Definition) =>
  symbols.filter((other) => other.qualifiedName === qualifiedName && other.kind === kind);

/** The project as some edits have left it, none of which is on the disk yet. */
export class Draft {
  readonly #files = new Map<string, DraftFile>();

  constructor(
    readonly map: CodeMap,
    /** The hash that a definition must still have, by its `path#Type.name`. */
    private readonly expected: ReadonlyMap<string, string>,
  ) {}

  get changed(): DraftFile[] {
    return [...this.#files.values()].filter(({ isChanged }) => isChanged);
  }

  async open(typed: string): Promise<DraftFile> {
    const { path, file } = this.map.locate(typed);
    const draft = this.#files.get(path) ?? (await DraftFile.open(file, path));
    this.#files.set(path, draft);
    return draft;
  }

  /** The one definition that a name stands for. With `isAny`, its overloads do not count against it. */
  async find(typed: string, isAny = false): Promise<Found> {
    const indexed = await this.#indexed(typed, isAny);
    const found = indexed ? await this.#follow(indexed) : undefined;
    const [made, ...others] = found
      ? [found, ...this.#made(typed)]
      : this.#made(indexed?.qualifiedName ?? typed);
    if (made && others.length === 0) return made;
    throw new EditError(`After the edits before this one, ${typed} is not one definition.`);
  }

  async #indexed(typed: string, isAny: boolean): Promise<CodeSymbol | undefined> {
    let all: CodeSymbol[];
    try {
      all = (await lookUp(this.map, typed, { ownOnly: true })).results;
    } catch (error) {
      if (error instanceof CodeMapError && this.#made(typed).length > 0) return undefined;
      throw error;
    }
    // A type's name also names the blocks that add methods to it.
    const own = all.filter(({ kind }) => kind !== 'impl');
    const symbols = own.length > 0 ? own : all;
    const count = isAny ? new Set(symbols.map(exactName)).size : symbols.length;
    if (count > 1) throw ambiguity(typed, symbols);
    return symbols[0];
  }

  /** Where a definition of the index is after the edits so far, if it is still in its file. */
  async #follow(indexed: CodeSymbol): Promise<Found | undefined> {
    const file = await this.open(indexed.file);
    const name = exactName(indexed);
    const before = namesakes(file.originallyParsed.symbols, indexed);
    const at = before.findIndex(({ spans }) => spans.name.start === indexed.spans.name.start);
    const hash = this.expected.get(name);
    const hashes = hashesIn(file.original ?? '', file.originallyParsed, indexed.qualifiedName);
    if (at === -1 || (hash !== undefined && !hashes.includes(hash)))
      throw new EditError(`${name} has changed since it was read. Read it again with tforge.`);
    // An earlier edit may have added an overload, or taken one away.
    const now = namesakes(file.parsed.symbols, indexed);
    const isAlike = ({ signature }: Definition) => signature === indexed.signature;
    const [alike, twin] = now.filter(isAlike);
    const symbol = now.length === before.length ? now[at] : twin ? undefined : alike;
    return symbol && { file, symbol };
  }

  /** The definitions of a name that earlier edits added or moved. */
  #made(typed: string): Found[] {
    const [, path, name = typed] = /^(.+\.\w+)#(.+)$/.exec(typed) ?? [];
    const within = path && this.map.locate(path).file;
    const files = this.changed.filter(({ file }) => !within || file === within);
    return files.flatMap((file) =>
      file.parsed.symbols
        .filter((symbol) => symbol.qualifiedName === name || symbol.name === name)
        .filter((symbol) => namesakes(file.originallyParsed.symbols, symbol).length === 0)
        .map((symbol) => ({ file, symbol })),
    );
  }
}
