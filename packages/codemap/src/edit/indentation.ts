import { withLf } from '@tf/text';
import type { SyntaxProblem } from '../types.ts';
import { replaceQuiet } from './mask.ts';

interface Statement {
  line: number;
  code: string;
}

/** Python's logical lines, without comments or the insides of strings. */
function statementsOf(text: string): Statement[] {
  const code = replaceQuiet(withLf(text).replace(/^\uFEFF|\f/g, ''), 'python', (token) =>
    token.startsWith('#') ? '' : `"${'\\\n'.repeat(token.split('\n').length - 1)}"`,
  );
  const statements: Statement[] = [];
  let [depth, isContinued] = [0, false];
  for (const [at, row] of code.split('\n').entries()) {
    const open = statements.at(-1);
    if (open && isContinued) open.code += row;
    else if (row.trim() !== '') statements.push({ line: at + 1, code: row });
    for (const bracket of row.match(/[()[\]{}]/g) ?? []) depth += '([{'.includes(bracket) ? 1 : -1;
    isContinued = depth > 0 || row.endsWith('\\');
  }
  return statements;
}

/** What Python refuses and its grammar here lets pass: wrong indentation, and a stray `return`. */
export function indentationProblems(text: string): SyntaxProblem[] {
  const problems: SyntaxProblem[] = [];
  const blocks = [{ indent: '', isInFunction: false }];
  let opener: Statement | undefined;
  const complain = ({ line }: Statement, message: string) =>
    problems.push({ line, column: 1, message });
  const end = { line: 0, code: '' };
  for (const statement of [...statementsOf(text), end]) {
    const indent = /^[ \t]*/.exec(statement.code)?.[0] ?? '';
    const outer = blocks.at(-1);
    if (opener && outer && indent !== outer.indent && indent.startsWith(outer.indent)) {
      const isFunction = /^\s*(?:async\s+)?def\s/.test(opener.code);
      blocks.push({ indent, isInFunction: isFunction || outer.isInFunction });
    } else {
      if (opener) complain(opener, 'no indented block follows');
      const at = blocks.findLastIndex((block) => block.indent === indent);
      if (at === -1) complain(statement, 'its indentation matches no block');
      else blocks.length = at + 1;
    }
    if (!blocks.at(-1)?.isInFunction && /^\s*return\b/.test(statement.code))
      complain(statement, 'return outside a function');
    opener = statement.code.trimEnd().endsWith(':') ? statement : undefined;
  }
  return problems;
}
