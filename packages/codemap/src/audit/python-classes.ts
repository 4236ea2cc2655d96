import type { Span } from '../types.ts';
import type { Code } from './code.ts';

export interface PythonClass {
  name: string;
  bases: string;
  at: number;
  body: Span;
  /** That of the statements straight in its body. */
  indent: string;
}

const CLASS = /^class (\w+)\(([^)]*)\):[^\n]*\n/gm;
const NEXT_STATEMENT = /^[^\s")\]}]/gm;

/** The outermost classes that have bases. */
export function pythonClasses({ masked }: Code): PythonClass[] {
  return Array.from(masked.matchAll(CLASS), ({ 0: head, 1: name = '', 2: bases = '', index }) => {
    const start = index + head.length;
    NEXT_STATEMENT.lastIndex = start;
    const end = NEXT_STATEMENT.exec(masked)?.index ?? masked.length;
    const indent = /^[ \t]+(?=\S)/m.exec(masked.slice(start, end))?.[0] ?? '';
    return { name, bases, at: index, body: { start, end }, indent };
  });
}
