import type { Node } from 'web-tree-sitter';
import { fieldOf, unquote } from '../parse/captures.ts';
import { type Language, type ReadImport, repomixGrammar, splitLast } from './language.ts';

function readImports(node: Node): ReadImport[] {
  const specifier = unquote(fieldOf(node, 'path')?.text ?? '');
  const local =
    fieldOf(node, 'name')?.text ?? splitLast(specifier.replace(/[/.]v\d+$/, ''), '/')[1];
  if (local === '.') return [{ specifier, names: [], isWildcard: true }];
  return [{ specifier, names: local === '_' ? [] : [{ name: '*', local }] }];
}

export const go: Language = {
  name: 'go',
  family: 'go',
  extensions: ['go'],
  grammar: repomixGrammar('go'),
  queries: ['go'],
  modules: 'go',
  readImports,
  isExported: (_, { name }) => /^\p{Lu}/u.test(name),
};
