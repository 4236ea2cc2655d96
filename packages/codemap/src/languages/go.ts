import { unquote } from '../parse/captures.ts';
import type { Node } from '../parse/tree.ts';
import { type Language, type ReadImport, repomixGrammar, splitLast } from './language.ts';

function readImports(node: Node): ReadImport[] {
  const specifier = unquote(node.field('path')?.text ?? '');
  const local = node.field('name')?.text ?? splitLast(specifier.replace(/[/.]v\d+$/, ''), '/')[1];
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
