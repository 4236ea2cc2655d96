import { isNotPrivate, type Language, repomixGrammar } from './language.ts';
import { blank, withoutConditionals } from './preprocessor.ts';

const withoutThrownTypes = (text: string) => text.replace(/(?<=\bthrows)\([\w. ]+\)/g, blank);

export const swift: Language = {
  name: 'swift',
  family: 'swift',
  extensions: ['swift'],
  grammar: repomixGrammar('swift'),
  queries: ['swift'],
  modules: 'includes',
  repairs: [withoutThrownTypes, withoutConditionals],
  readImports: (node) => [{ specifier: node.lastNamedChild?.text ?? '', names: [] }],
  isExported: isNotPrivate,
  selfNames: ['self', 'Self'],
  superNames: ['super'],
  constructorName: 'init',
  hasImplicitSelf: true,
  needsNoImports: true,
};
