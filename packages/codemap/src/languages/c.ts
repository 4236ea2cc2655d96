import type { Node } from '../parse/tree.ts';
import { type Language, repomixGrammar } from './language.ts';
import { withoutConditionals, withoutDecorations } from './preprocessor.ts';

/** Goes down through `*`, `&`, `()`, `[]`, `= value` and `Type::`, which nest to any depth. */
function readName(declarator: Node) {
  let [name, isFunction] = [declarator, false];
  let owner: Node | undefined;
  for (;;) {
    const { type } = name;
    if (type === 'function_declarator' || type === 'parenthesized_declarator')
      isFunction = type === 'function_declarator';
    if (type === 'qualified_identifier') owner = name.field('scope');
    const inner = type.endsWith('_declarator')
      ? (name.field('declarator') ?? name.lastNamedChild)
      : /^(?:qualified|template)_/.test(type) && name.field('name');
    if (!inner) return { name, isFunction, ...(owner && { owner }) };
    name = inner;
  }
}

const shared = {
  readName,
  family: 'c',
  repairs: [withoutDecorations, withoutConditionals],
  modules: 'includes',
  readImports: (node) => [
    { specifier: node.field('path')?.text.trim().slice(1, -1) ?? '', names: [] },
  ],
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
  hasImplicitSelf: true,
  reopens: true,
};
