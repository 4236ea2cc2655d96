import type { Node } from '../parse/tree.ts';
import { type Language, type ReadImport, repomixGrammar } from './language.ts';

function readImports(node: Node): ReadImport[] {
  const listed = node.namedChildren
    .filter(({ fields }) => fields.includes('name'))
    .map((one) => ({
      name: (one.type === 'aliased_import' ? one.field('name') : one)?.text ?? '',
      alias: one.field('alias')?.text,
    }));
  const specifier = node.field('module_name')?.text;
  if (specifier === undefined)
    return listed.map(({ name, alias }) => {
      const top = name.split('.')[0] ?? name;
      return {
        specifier: name,
        names: [{ name: '*', local: alias ?? top }],
        binds: alias ? name : top,
      };
    });
  const names = listed.map(({ name, alias }) => ({ name, local: alias ?? name }));
  return [{ specifier, names, ...(names.length === 0 && { isWildcard: true }) }];
}

export const python: Language = {
  name: 'python',
  family: 'python',
  extensions: ['py', 'pyi', 'pyw'],
  grammar: repomixGrammar('python'),
  queries: ['python'],
  modules: 'python',
  readImports,
  isExported: (_, { name }) => !name.startsWith('_') || name.endsWith('__'),
  selfNames: ['self', 'cls', 'Self'],
  superNames: ['super'],
  constructorName: '__init__',
  hoists: true,
};
