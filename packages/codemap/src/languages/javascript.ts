import { unquote } from '../parse/captures.ts';
import type { Node } from '../parse/tree.ts';
import type { ImportedName } from '../types.ts';
import { type Language, type ReadImport, repomixGrammar } from './language.ts';

function namesIn(node: Node): ImportedName[] {
  switch (node.type) {
    case 'identifier':
      return [{ name: 'default', local: node.text }];
    case 'namespace_import':
    case 'namespace_export':
    case 'import_require_clause':
      return [{ name: '*', local: unquote(node.firstNamedChild?.text ?? 'default') }];
    case 'import_specifier':
    case 'export_specifier': {
      const name = unquote(node.field('name')?.text ?? '');
      const local = unquote(node.field('alias')?.text ?? name);
      return [{ name, local, ...(/^type\s+(?!as\b)/.test(node.text) && { isType: true }) }];
    }
    case 'string':
    case 'import_attribute':
      return [];
    default:
      return node.namedChildren.flatMap(namesIn);
  }
}

function readImports(node: Node): ReadImport[] {
  const call = node.field('arguments');
  const source =
    call?.firstNamedChild ?? node.field('source') ?? node.firstNamedChild?.field('source');
  const specifier = unquote(source?.text ?? '');
  if (call) return [{ specifier, names: [] }];
  const isType = /^(?:im|ex)port\s+type\s*(?:[{*]|\s(?!from\b))/.test(node.text);
  const names = namesIn(node).map((name) => (isType ? { ...name, isType } : name));
  if (node.type === 'import_statement') return [{ specifier, names }];
  const isWildcard = names.length === 0 && /^export\s*(?:type\s*)?\*/.test(node.text);
  return [{ specifier, names, isReexport: true, ...(isWildcard && { isWildcard }) }];
}

/** Valid code that the grammars reject: `export type *`, `f<typeof import('x')>()`, `<a class=…>`. */
const TYPESCRIPT_GAPS =
  /type(?= \*)(?<=export type)|(?:typeof )?import\((?<=<\s{0,40}(?:typeof )?import\()[^()\n]*\)/gm;
const JAVASCRIPT_GAPS = /\b(?:class|for)(?==["'{])/g;

const filling = (gaps: RegExp) => (text: string) => ({
  text: text.replace(gaps, (gap) => (gap === 'type' ? ' ' : '_').repeat(gap.length)),
});

const shared = {
  family: 'javascript',
  modules: 'javascript',
  readImports,
  isExported: (modifiers, { name }, parent) =>
    parent && parent.kind !== 'module'
      ? !modifiers.includes('private') && !name.startsWith('#')
      : modifiers.includes('export'),
  selfNames: ['this'],
  superNames: ['super'],
  constructorName: 'constructor',
  hoists: true,
  hasImportCalls: true,
} satisfies Partial<Language>;

export const javascript: Language = {
  ...shared,
  name: 'javascript',
  extensions: ['js', 'jsx', 'mjs', 'cjs'],
  grammar: repomixGrammar('javascript'),
  queries: ['javascript', 'ecmascript', 'jsx'],
  rewrite: filling(JAVASCRIPT_GAPS),
};

export const typescript: Language = {
  ...shared,
  name: 'typescript',
  extensions: ['ts', 'mts', 'cts'],
  grammar: repomixGrammar('typescript'),
  queries: ['typescript', 'ecmascript'],
  rewrite: filling(TYPESCRIPT_GAPS),
};

export const tsx: Language = {
  ...shared,
  name: 'tsx',
  extensions: ['tsx'],
  grammar: repomixGrammar('tsx'),
  queries: ['typescript', 'ecmascript', 'jsx'],
  rewrite: filling(TYPESCRIPT_GAPS),
};
