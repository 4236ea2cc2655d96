import type { Node, QueryMatch } from 'web-tree-sitter';
import type { Language } from '../languages/language.ts';

/** What a pattern says that a node is: `@role` or `@role.variant`. docs/codemap.md lists them. */
const ROLES = [
  'definition',
  'variable',
  'local',
  'assignment',
  'pattern',
  'scope',
  'wrapper',
  'comment',
  'decorator',
  'base',
  'return',
  'package',
  'import',
  'export',
  'ignore',
  'tokens',
  'identifier',
  'member',
  'call',
  'same',
  'element',
  'list',
  'generic',
  'union',
  'record',
  'builtin',
] as const;

/** The other nodes that a pattern may point out. */
const PARTS = ['name', 'body', 'type', 'value', 'items', 'owner', 'key', 'inner'] as const;

export type Role = (typeof ROLES)[number];
type Part = (typeof PARTS)[number];

export interface Capture extends Record<Part, Node | undefined> {
  role: Role;
  variant: string | undefined;
  node: Node;
  pattern: number;
}

export type Captures = Record<Role, Capture[]>;

type Meaning = { role: Role; variant: string | undefined } | { part: Part };
export type Vocabulary = ReadonlyMap<string, Meaning>;

/** A name that starts with `_` serves only a predicate. */
export function vocabularyOf(captureNames: readonly string[]): Vocabulary {
  const meaningOf = (name: string): Meaning => {
    const [word, variant] = name.split('.');
    const role = ROLES.find((one) => one === word);
    if (role) return { role, variant };
    const part = PARTS.find((one) => one === name);
    if (part) return { part };
    throw new Error(`A query captures @${name}, which means nothing to the code map.`);
  };
  return new Map(
    captureNames.filter((name) => !name.startsWith('_')).map((name) => [name, meaningOf(name)]),
  );
}

export function sortCaptures(matches: readonly QueryMatch[], vocabulary: Vocabulary): Captures {
  const sorted = Object.fromEntries(ROLES.map((role) => [role, [] as Capture[]])) as Captures;
  for (const { captures, patternIndex } of matches) {
    for (const { name, node } of captures) {
      const meaning = vocabulary.get(name);
      if (!meaning || !('role' in meaning)) continue;
      const capture: Capture = {
        role: meaning.role,
        variant: meaning.variant,
        node,
        pattern: patternIndex,
        name: undefined,
        body: undefined,
        type: undefined,
        value: undefined,
        items: undefined,
        owner: undefined,
        key: undefined,
        inner: undefined,
      };
      for (const other of captures) {
        const detail = vocabulary.get(other.name);
        if (detail && 'part' in detail) capture[detail.part] = other.node;
      }
      sorted[meaning.role].push(capture);
    }
  }
  return sorted;
}

/** Narrows each `@name` to the name in it. In C, only that tells a prototype from a variable. */
export function narrowNames(captures: Captures, readName: NonNullable<Language['readName']>): void {
  const prototypes: Capture[] = [];
  for (const capture of [...captures.definition, ...captures.variable, ...captures.local]) {
    const { name, owner, isFunction } = readName(capture.name ?? capture.node);
    Object.assign(capture, { name, owner });
    if (isFunction && capture.variant === 'field') capture.variant = 'function';
    if (isFunction && capture.role === 'variable') prototypes.push({ ...capture, role: 'definition', variant: 'function' });
  }
  captures.definition = [...captures.definition, ...prototypes];
}

/** One capture for each name. The earliest pattern says what it is, and later ones add parts. */
export function mergeByName(captures: readonly Capture[]): Map<number, Capture> {
  const merged = new Map<number, Capture>();
  for (const capture of captures.toSorted((a, b) => a.pattern - b.pattern)) {
    capture.name ??= capture.node;
    const first = merged.get(capture.name.id);
    if (first) for (const part of PARTS) first[part] ??= capture[part];
    else merged.set(capture.name.id, capture);
  }
  return merged;
}

/** Most grammars give a declaration's type one of these fields, so queries need not capture it. */
export const typeOf = (node: Node): Node | undefined =>
  node.childForFieldName('return_type') ?? node.childForFieldName('type') ?? undefined;

export const fieldOf = (node: Node, field: string): Node | undefined =>
  node.childForFieldName(field) ?? undefined;

export const unquote = (text: string): string => text.replace(/^(["'`])(.*)\1$/s, '$2');
