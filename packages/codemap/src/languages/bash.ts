import type { Language } from './language.ts';

export const bash: Language = {
  name: 'bash',
  family: 'bash',
  extensions: ['sh', 'bash', 'bats'],
  grammar: '@vscode/tree-sitter-wasm/wasm/tree-sitter-bash.wasm',
  queries: ['bash'],
  modules: 'includes',
  readImports(node) {
    // Of `"$DIR/lib/x.sh"`, only what follows the last expansion is known.
    const written = node.field('argument')?.text.replace(/["']/g, '') ?? '';
    return [{ specifier: written.replace(/^.*(?:\$\w+|[)}])\//, ''), names: [] }];
  },
  isExported: () => true,
};
