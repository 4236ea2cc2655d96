import { isNotPrivate, type Language, repomixGrammar } from './language.ts';

export const swift: Language = {
  name: 'swift',
  family: 'swift',
  extensions: ['swift'],
  grammar: repomixGrammar('swift'),
  queries: ['swift'],
  modules: 'includes',
  readImports: (node) => [{ specifier: node.lastNamedChild?.text ?? '', names: [] }],
  isExported: isNotPrivate,
  selfNames: ['self', 'Self'],
  superNames: ['super'],
  constructorName: 'init',
  hasImplicitSelf: true,
  needsNoImports: true,
};
