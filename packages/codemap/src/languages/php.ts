import type { Node } from '../parse/tree.ts';
import { dottedImport } from './dotted.ts';
import { isNotPrivate, type Language, type ReadImport, repomixGrammar } from './language.ts';

function readImports(node: Node): ReadImport[] {
  if (node.type !== 'namespace_use_declaration') {
    const path = /['"]\/?([^'"$]+\.php)['"]\W*$/.exec(node.text)?.[1];
    return path ? [{ specifier: path, names: [] }] : [];
  }
  const prefix = node.field('body') ? `${node.firstNamedChild?.text}\\` : '';
  return (node.field('body') ?? node).namedChildren.map((clause) => {
    const path = `${prefix}${clause.firstNamedChild?.text}`.replace(/^\\/, '');
    return dottedImport(path.replaceAll('\\', '.'), clause.field('alias')?.text);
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
