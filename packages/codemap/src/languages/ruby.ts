import { unquote } from '../parse/captures.ts';
import { type Language, repomixGrammar } from './language.ts';

export const ruby: Language = {
  name: 'ruby',
  family: 'ruby',
  extensions: ['rb', 'rake', 'gemspec'],
  fileNames: ['Rakefile', 'Gemfile'],
  grammar: repomixGrammar('ruby'),
  queries: ['ruby'],
  modules: 'includes',
  readImports: (node) => [
    { specifier: unquote(node.field('arguments')?.firstNamedChild?.text ?? ''), names: [] },
  ],
  isExported: () => true,
  selfNames: ['self'],
  constructorName: 'initialize',
  hasImplicitSelf: true,
  callsBareNames: true,
  reopens: true,
};
