import { append } from '../collections.ts';
import type { Node } from '../parse/tree.ts';
import type { ImportedName } from '../types.ts';
import { type Language, type ReadImport, repomixGrammar } from './language.ts';
import { unwrapMacros } from './rust-macros.ts';

interface Leaf {
  path: string[];
  alias?: string | undefined;
}

const segments = (node: Node | undefined): string[] => node?.text.match(/[^\s:]+/g) ?? [];

function leavesOf(node: Node | undefined, prefix: string[]): Leaf[] {
  if (!node || node.isExtra) return [];
  const path = [...prefix, ...segments(node.field('path'))];
  switch (node.type) {
    case 'use_list':
      return node.namedChildren.flatMap((item) => leavesOf(item, prefix));
    case 'scoped_use_list':
      return leavesOf(node.field('list'), path);
    case 'use_as_clause':
      return [{ path, alias: node.field('alias')?.text }];
    default:
      return [{ path: [...prefix, ...segments(node)] }];
  }
}

function readUse(node: Node): ReadImport[] {
  const isReexport = node.firstNamedChild?.type === 'visibility_modifier';
  const bySpecifier = new Map<string, ImportedName[]>();
  for (const { path, alias } of leavesOf(node.field('argument'), [])) {
    const last = path.at(-1) ?? '';
    const module = path.length === 1 ? path : path.slice(0, -1);
    const isModule = last === 'self' || path.length === 1;
    const local = alias ?? (isModule ? (module.at(-1) ?? '') : last);
    append(bySpecifier, module.join('::'), { name: isModule ? '*' : last, local });
  }
  return [...bySpecifier].map(([specifier, group]) => ({
    specifier,
    names: group.filter(({ local }) => local !== '*'),
    ...(group.some(({ local }) => local === '*') && { isWildcard: true }),
    ...(isReexport && { isReexport }),
  }));
}

/** `mod x;` imports `./x`, or the file that its `#[path]` names. */
function readImports(node: Node, path: Node | undefined): ReadImport[] {
  if (node.type === 'use_declaration') return readUse(node);
  const name = node.field('name')?.text ?? '';
  const specifier = node.type === 'mod_item' ? `./${path?.text ?? name}` : name;
  return [{ specifier, names: [{ name: '*', local: node.field('alias')?.text ?? name }] }];
}

export const rust: Language = {
  name: 'rust',
  family: 'rust',
  extensions: ['rs'],
  grammar: repomixGrammar('rust'),
  queries: ['rust'],
  modules: 'rust',
  readImports,
  isExported: (modifiers, { kind }, parent) =>
    modifiers.startsWith('pub') ||
    kind === 'macro' ||
    kind === 'variant' ||
    parent?.kind === 'trait',
  selfNames: ['self', 'Self'],
  rewrite: unwrapMacros,
};
