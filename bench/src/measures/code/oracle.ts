import { dirname, join, relative } from 'node:path';
import ts from 'typescript';

export type Callable = 'function' | 'method';

export interface Truth {
  /** What each `path#name` in the project is. */
  definitions: Map<string, Callable>;
  /** By `file:line:name`, the `path#name`s that a call resolves to. Calls of `any` are absent. */
  calls: Map<string, Set<string>>;
}

const isFunctionValue = (node: ts.Node | undefined) =>
  node && (ts.isArrowFunction(node) || ts.isFunctionExpression(node));

function kindOf(node: ts.Node): Callable | undefined {
  if (ts.isFunctionDeclaration(node)) return 'function';
  if (ts.isMethodDeclaration(node) || ts.isMethodSignature(node)) return 'method';
  if (ts.isVariableDeclaration(node))
    return isFunctionValue(node.initializer) ? 'function' : undefined;
  const isProperty = ts.isPropertyDeclaration(node) || ts.isPropertyAssignment(node);
  return isProperty && isFunctionValue(node.initializer) ? 'method' : undefined;
}

const nameOf = (node: ts.Node) => ts.getNameOfDeclaration(node as ts.Declaration)?.getText();

function declarationsOf(
  checker: ts.TypeChecker,
  call: ts.CallExpression,
  name: ts.Node,
): ts.Node[] {
  const symbol = checker.getSymbolAtLocation(name);
  const target =
    symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const declarations = target?.declarations ?? [];
  if (declarations.some(kindOf)) return declarations;
  // A destructured name, or `{ f }`, has a declaration of its own, but the function's signature.
  const signature = checker.getResolvedSignature(call)?.declaration;
  if (!signature) return [];
  const declared = isFunctionValue(signature) ? signature.parent : signature;
  return kindOf(declared) ? [declared] : declarations;
}

function optionsOf(config: string | undefined): ts.CompilerOptions {
  const host = { ...ts.sys, readDirectory: () => [], onUnRecoverableConfigFileDiagnostic() {} };
  return {
    ...(config && ts.getParsedCommandLineOfConfigFile(config, {}, host)?.options),
    allowJs: true,
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.Preserve,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    types: ['node'],
    typeRoots: [join(import.meta.dirname, '../../../../node_modules/@types')],
  };
}

/** What the TypeScript checker says that each call in the files calls. */
export function askChecker(root: string, files: readonly string[]): Truth {
  const truth: Truth = { definitions: new Map(), calls: new Map() };
  const byConfig = new Map<string | undefined, string[]>();
  for (const path of files.map((file) => join(root, file))) {
    const config = ts.findConfigFile(dirname(path), ts.sys.fileExists);
    byConfig.set(config, [...(byConfig.get(config) ?? []), path]);
  }
  const keyOf = (node: ts.Node) =>
    `${relative(root, node.getSourceFile().fileName)}#${nameOf(node)}`;

  for (const [config, paths] of byConfig) {
    const program = ts.createProgram(paths, optionsOf(config));
    const checker = program.getTypeChecker();
    const visit = (node: ts.Node): void => {
      const kind = kindOf(node);
      if (kind && nameOf(node)) truth.definitions.set(keyOf(node), kind);
      if (ts.isCallExpression(node)) {
        const name = ts.isPropertyAccessExpression(node.expression)
          ? node.expression.name
          : node.expression;
        const declarations = ts.isMemberName(name) ? declarationsOf(checker, node, name) : [];
        const source = node.getSourceFile();
        const line = source.getLineAndCharacterOfPosition(name.getStart()).line + 1;
        for (const declaration of declarations) {
          const site = `${relative(root, source.fileName)}:${line}:${nameOf(declaration)}`;
          truth.calls.set(
            site,
            (truth.calls.get(site) ?? new Set<string>()).add(keyOf(declaration)),
          );
        }
      }
      ts.forEachChild(node, visit);
    };
    for (const path of paths) visit(program.getSourceFile(path) as ts.Node);
  }
  return truth;
}
