import { dottedImport } from './dotted.ts';
import { type Language, repomixGrammar } from './language.ts';
import { withoutConditionals } from './preprocessor.ts';

export const csharp: Language = {
  name: 'csharp',
  family: 'csharp',
  extensions: ['cs'],
  grammar: repomixGrammar('c_sharp'),
  queries: ['csharp'],
  modules: 'namespaces',
  repairs: [withoutConditionals],
  readImports(node) {
    const path = node.lastNamedChild?.text.replace(/^global::|<.*/gs, '') ?? '';
    const alias = node.field('name')?.text;
    const imported = dottedImport(alias ? path : `${path}.*`, alias);
    return [node.text.startsWith('global') ? { ...imported, isReexport: true } : imported];
  },
  isExported: (modifiers, _, parent) =>
    !parent ||
    parent.kind === 'interface' ||
    parent.kind === 'enum' ||
    /public|internal|protected/.test(modifiers),
  selfNames: ['this'],
  superNames: ['base'],
  hasImplicitSelf: true,
  reopens: true,
};
