import type { Node } from 'web-tree-sitter';
import { fieldOf } from '../parse/captures.ts';
import { type Language, repomixGrammar } from './language.ts';

/** Goes down through `*`, `&`, `()`, `[]`, `= value` and `Type::`, which nest to any depth. */
function readName(declarator: Node) {
  let [name, isFunction] = [declarator, false];
  let owner: Node | undefined;
  for (;;) {
    const { type } = name;
    if (type === 'function_declarator' || type === 'parenthesized_declarator') isFunction = type === 'function_declarator';
    if (type === 'qualified_identifier') owner = fieldOf(name, 'scope');
    const inner = type.endsWith('_declarator')
      ? (fieldOf(name, 'declarator') ?? name.lastNamedChild)
      : /^(?:qualified|template)_/.test(type) && fieldOf(name, 'name');
    if (!inner) return { name, isFunction, ...(owner && { owner }) };
    name = inner;
  }
}

const shared = {
  readName,
  family: 'c',
  modules: 'includes',
  readImports: (node) => [{ specifier: fieldOf(node, 'path')?.text.trim().slice(1, -1) ?? '', names: [] }],
  isExported: (modifiers, _, parent) =>
    !modifiers.includes('static') || (parent !== undefined && parent.kind !== 'module'),
} satisfies Partial<Language>;

export const c: Language = {
  ...shared,
  name: 'c',
  extensions: ['c'],
  grammar: repomixGrammar('c'),
  queries: ['c'],
};

/** A header may be in either language, and this grammar reads both. */
export const cpp: Language = {
  ...shared,
  name: 'cpp',
  extensions: ['h', 'cc', 'cpp', 'cxx', 'c++', 'hh', 'hpp', 'hxx', 'ipp', 'inl'],
  grammar: repomixGrammar('cpp'),
  queries: ['cpp', 'c'],
  selfNames: ['this'],
  hasImplicitSelf: true, reopens: true,
};
