import type { Node } from 'web-tree-sitter';
import { fieldOf } from '../parse/captures.ts';
import { dottedImport } from './dotted.ts';
import { isNotPrivate, type Language, type ReadImport, repomixGrammar } from './language.ts';

function readImports(node: Node): ReadImport[] {
  if (node.type !== 'namespace_use_declaration') {
    const path = /['"]\/?([^'"$]+\.php)['"]\W*$/.exec(node.text)?.[1];
    return path ? [{ specifier: path, names: [] }] : [];
  }
  const prefix = fieldOf(node, 'body') ? `${node.firstNamedChild?.text}\\` : '';
  return node.descendantsOfType('namespace_use_clause').map((clause) => {
    const path = `${prefix}${clause.firstNamedChild?.text}`.replace(/^\\/, '');
    return dottedImport(path.replaceAll('\\', '.'), fieldOf(clause, 'alias')?.text);
  });
}

export const php: Language = {
  name: 'php',
  family: 'php',
  extensions: ['php'],
  grammar: repomixGrammar('php'),
  queries: ['php'],
  modules: 'namespaces',
  readImports,
  isExported: isNotPrivate,
  selfNames: ['$this', 'self', 'static'],
  superNames: ['parent'],
  constructorName: '__construct',
  hoists: true,
};
