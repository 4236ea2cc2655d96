import type * as TreeSitter from 'web-tree-sitter';
import { interned } from '../collections.ts';

/*
 * Reads a parsed tree straight out of WebAssembly memory. Through web-tree-sitter's own API each
 * property of each node is a call into WebAssembly, which together cost twice as much as parsing.
 * The offsets are those of `subtree.h` and `parser.h` in the pinned release, and a test compares
 * the result with that API for every grammar.
 */

const SUBTREE_BYTES = 8;
const HEAP = { padding: 4, size: 16, childCount: 36, symbol: 40, flags: 44, production: 66 };
const HEAP_FLAG = { extra: 1 << 2 };
const INLINE = { symbol: 1, padding: 6, size: 7 };
const INLINE_FLAG = { inline: 1, extra: 1 << 3 };
const LANGUAGE = {
  symbolCount: 4,
  aliasCount: 8,
  productionCount: 28,
  fieldCount: 32,
  aliasWidth: 36,
  fieldSlices: 64,
  fieldEntries: 68,
  aliases: 84,
};
const ERROR_SYMBOL = 0xffff;

const NO_FIELDS: readonly string[] = [];
const NO_CHILDREN: Node[] = [];

export interface NodeType {
  name: string;
  isNamed: boolean;
}

/** A node of a syntax tree, with the names that tree-sitter gives to the same things. */
export class Node {
  declare readonly id: number;
  declare readonly type: string;
  declare readonly isNamed: boolean;
  declare readonly startIndex: number;
  declare readonly endIndex: number;
  declare readonly fields: readonly string[];
  declare readonly isExtra: boolean;
  declare children: Node[];
  declare readonly source: string;

  constructor(
    id: number,
    { name, isNamed }: NodeType,
    start: number,
    end: number,
    fields: readonly string[],
    isExtra: boolean,
    source: string,
  ) {
    this.id = id;
    this.type = name;
    this.isNamed = isNamed;
    this.startIndex = start;
    this.endIndex = end;
    this.fields = fields;
    this.isExtra = isExtra;
    this.children = NO_CHILDREN;
    this.source = source;
  }

  get text(): string {
    return this.source.slice(this.startIndex, this.endIndex);
  }

  get namedChildren(): Node[] {
    return this.children.filter(isMeaningful);
  }

  get firstNamedChild(): Node | undefined {
    return this.children.find(isMeaningful);
  }

  get lastNamedChild(): Node | undefined {
    return this.children.findLast(isMeaningful);
  }

  field(name: string): Node | undefined {
    for (const child of this.children) if (child.fields.includes(name)) return child;
    return undefined;
  }
}

/** Neither punctuation nor a comment. */
const isMeaningful = (node: Node) => node.isNamed && !node.isExtra;

/** A subtree whose children are being read. They join `parent`, which is itself unless it is hidden. */
interface Frame {
  parent: Node;
  fields: readonly string[];
  child: number;
  end: number;
  offset: number;
  production: number;
  position: number;
}

export class TreeReader {
  readonly #memory: { buffer: ArrayBuffer };
  /** By symbol. None for a hidden node, and for punctuation that nothing asks about. */
  readonly #types: (NodeType | undefined)[] = [];
  readonly #isWanted: boolean[] = [];
  /** By production and the child's position in it. */
  readonly #aliases: number[][] = [];
  readonly #fields: string[][][] = [];

  /** An anonymous node is kept only if it has a field or passes the test. */
  constructor(
    memory: { buffer: ArrayBuffer },
    language: TreeSitter.Language,
    isWanted: (token: string) => boolean,
  ) {
    this.#memory = memory;
    const view = new DataView(memory.buffer);
    const address = (language as unknown as [number])[0];
    const u16 = (at: number) => view.getUint16(at, true);
    const table = (offset: number) => view.getUint32(address + offset, true);

    for (
      let symbol = 0;
      symbol < table(LANGUAGE.symbolCount) + table(LANGUAGE.aliasCount);
      symbol++
    ) {
      const type = {
        name: interned(language.nodeTypeForId(symbol) ?? ''),
        isNamed: language.nodeTypeIsNamed(symbol),
      };
      this.#types.push(language.nodeTypeIsVisible(symbol) ? type : undefined);
      this.#isWanted.push(type.isNamed || isWanted(type.name));
    }
    const names = language.fields.map((name) => interned(name ?? ''));
    const width = u16(address + LANGUAGE.aliasWidth);
    for (let production = 0; production < table(LANGUAGE.productionCount); production++) {
      const aliases = table(LANGUAGE.aliases) + 2 * production * width;
      this.#aliases.push(
        Array.from({ length: width }, (_, at) => (production > 0 ? u16(aliases + 2 * at) : 0)),
      );
      const fields = Array.from({ length: width }, (): string[] => []);
      const slice = table(LANGUAGE.fieldSlices) + 4 * production;
      for (let at = 0; table(LANGUAGE.fieldCount) > 0 && at < u16(slice + 2); at++) {
        const entry = table(LANGUAGE.fieldEntries) + 4 * (u16(slice) + at);
        const isInherited = view.getUint8(entry + 3) !== 0;
        if (!isInherited) fields[view.getUint8(entry + 2)]?.push(names[u16(entry)] ?? '');
      }
      this.#fields.push(fields);
    }
  }

  /** Every node, each before its children. */
  read(root: TreeSitter.Node, source: string): Node[] {
    const view = new DataView(this.#memory.buffer);
    const nodes: Node[] = [];
    const above = new Node(-1, { name: '', isNamed: false }, 0, 0, NO_FIELDS, false, source);
    const frames: Frame[] = [];
    let frame: Frame | undefined = {
      parent: above,
      fields: NO_FIELDS,
      child: root.id,
      end: root.id + SUBTREE_BYTES,
      offset: 0,
      production: 0,
      position: 0,
    };
    while (frame) {
      const { child, parent, production, position } = frame;
      if (child === frame.end) {
        frame = frames.pop();
        continue;
      }
      const bits = view.getUint8(child);
      const heap = bits & INLINE_FLAG.inline ? 0 : view.getUint32(child, true);
      const isExtra =
        (heap ? view.getUint8(heap + HEAP.flags) & HEAP_FLAG.extra : bits & INLINE_FLAG.extra) !==
        0;
      const own = heap
        ? view.getUint16(heap + HEAP.symbol, true)
        : view.getUint8(child + INLINE.symbol);
      const before: number = frame.offset;
      const start =
        before +
        (heap ? view.getUint32(heap + HEAP.padding, true) : view.getUint8(child + INLINE.padding));
      const end =
        start +
        (heap ? view.getUint32(heap + HEAP.size, true) : view.getUint8(child + INLINE.size));
      frame.child += SUBTREE_BYTES;
      frame.offset = end;
      if (!isExtra) frame.position++;

      const symbol = (!isExtra && this.#aliases[production]?.[position]) || own;
      const fields: readonly string[] = isExtra
        ? NO_FIELDS
        : joined(this.#fields[production]?.[position] ?? NO_FIELDS, frame.fields);
      const type = symbol === ERROR_SYMBOL ? ERROR : this.#types[symbol];
      let node: Node | undefined;
      if (type && (fields.length > 0 || this.#isWanted[symbol] !== false)) {
        // The parser reads UTF-16, and counts its bytes.
        node = new Node(nodes.length, type, start >>> 1, end >>> 1, fields, isExtra, source);
        nodes.push(node);
        if (parent.children === NO_CHILDREN) parent.children = [node];
        else parent.children.push(node);
      }
      const childCount = heap && view.getUint32(heap + HEAP.childCount, true);
      if (childCount === 0 || (type && !node)) continue;
      frames.push(frame);
      frame = {
        parent: node ?? parent,
        fields: node ? NO_FIELDS : fields,
        child: heap - childCount * SUBTREE_BYTES,
        end: heap,
        offset: before,
        production: view.getUint16(heap + HEAP.production, true),
        position: 0,
      };
    }
    return nodes;
  }
}

const ERROR: NodeType = { name: 'ERROR', isNamed: true };

function joined(inner: readonly string[], outer: readonly string[]): readonly string[] {
  if (outer.length === 0) return inner;
  return inner.length === 0 ? outer : [...inner, ...outer];
}
