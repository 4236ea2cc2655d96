import type { Language } from '../languages/language.ts';
import type { Query } from './query.ts';
import type { Node } from './tree.ts';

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

/** Where a rule's captures are among the nodes of a match. */
interface Meaning {
  roles: { role: Role; variant: string | undefined; slot: number }[];
  parts: Record<Part, number>;
}

/** A name that starts with `_` serves only a predicate. */
function meaningOf(names: readonly string[]): Meaning {
  const roles = names.flatMap((name, slot) => {
    const [word, variant] = name.split('.');
    const role = ROLES.find((one) => one === word);
    if (role) return [{ role, variant, slot }];
    if (name.startsWith('_') || PARTS.some((part) => part === name)) return [];
    throw new Error(`A query captures @${name}, which means nothing to the code map.`);
  });
  const slotOf = (part: Part) => (names.includes(part) ? names.indexOf(part) : names.length);
  return {
    roles,
    parts: Object.fromEntries(PARTS.map((part) => [part, slotOf(part)])) as Meaning['parts'],
  };
}

/** Gives a function that runs the query on a tree, and sorts what it captures by role. */
export function capturing(query: Query): (nodes: readonly Node[]) => Captures {
  const meanings = query.captureNames.map(meaningOf);
  return (nodes) => {
    const sorted = Object.fromEntries(ROLES.map((role) => [role, [] as Capture[]])) as Captures;
    query.run(nodes, (pattern, found) => {
      const { roles, parts } = meanings[pattern] as Meaning;
      for (const { role, variant, slot } of roles) {
        const node = found[slot];
        if (!node) continue;
        sorted[role].push({
          role,
          variant,
          node,
          pattern,
          name: found[parts.name],
          body: found[parts.body],
          type: found[parts.type],
          value: found[parts.value],
          items: found[parts.items],
          owner: found[parts.owner],
          key: found[parts.key],
          inner: found[parts.inner],
        });
      }
    });
    return sorted;
  };
}

/** Narrows each `@name` to the name in it. In C, only that tells a prototype from a variable. */
export function narrowNames(captures: Captures, readName: NonNullable<Language['readName']>): void {
  const prototypes: Capture[] = [];
  for (const capture of [...captures.definition, ...captures.variable, ...captures.local]) {
    const { name, owner, isFunction } = readName(capture.name ?? capture.node);
    Object.assign(capture, { name, owner });
    if (isFunction && capture.variant === 'field') capture.variant = 'function';
    if (isFunction && capture.role === 'variable')
      prototypes.push({ ...capture, role: 'definition', variant: 'function' });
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
  node.field('return_type') ?? node.field('type');

export const unquote = (text: string): string => text.replace(/^(["'`])(.*)\1$/s, '$2');
