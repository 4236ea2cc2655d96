import { dottedImport } from './dotted.ts';
import { isNotPrivate, type Language, repomixGrammar } from './language.ts';

const ONE_LINE_BODY =
  /^(.{0,200}\b(?:class|object|interface)\b[^{\n]{0,200}\{ [^\n]{0,400}[^\s;{]) \}(?=\r?$)/gm;

const shared = {
  family: 'jvm',
  modules: 'namespaces',
  readImports({ text }) {
    const [, path = '', alias] =
      /^import\s+(?:static\s+)?([^\s;]+)(?:\s+as\s+(\w+))?/.exec(text) ?? [];
    return [dottedImport(path, alias)];
  },
  isExported: isNotPrivate,
  selfNames: ['this'],
  superNames: ['super'],
  hasImplicitSelf: true,
} satisfies Partial<Language>;

export const java: Language = {
  ...shared,
  name: 'java',
  extensions: ['java'],
  grammar: repomixGrammar('java'),
  queries: ['java'],
};

export const kotlin: Language = {
  ...shared,
  name: 'kotlin',
  extensions: ['kt', 'kts'],
  grammar: '@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm',
  queries: ['kotlin'],
  constructorName: 'constructor',
  // The grammar needs a line break or a `;` after a body's last member.
  rewrite: (text) => ({ text: text.replace(ONE_LINE_BODY, '$1;}') }),
};
