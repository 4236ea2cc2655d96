import { posix } from 'node:path';
import { escapeRegExp } from '@tf/text';
import type { DraftFile } from '../draft-file.ts';
import { insertion, lineEnd, removal } from '../layout.ts';
import type { Dialect } from './dialect.ts';
import { addStatement } from './statements.ts';

const packageOf = ({ text }: DraftFile): string | undefined => /^package \w+/m.exec(text)?.[0];
const constraintOf = ({ text }: DraftFile): string | undefined =>
  /^\/\/go:build .*/m.exec(text)?.[0].trim();
const isTest = ({ file }: DraftFile): boolean => file.endsWith('_test.go');

/** The file's `import ( … )`, or its one `import "…"`. */
const IMPORTS = /^import\s*\([^)]*\)|^import [^\n(]*"/m;

const pathIn = (line: string): string => line.slice(line.indexOf('"'));
const isStandard = (line: string): boolean => !/^"[^/"]*\./.test(pathIn(line));

export const go: Dialect = {
  extensions: /\.go$/,

  objection({ source, target, code }) {
    const isNew = target.text.trim() === '';
    if (
      posix.dirname(source.file) !== posix.dirname(target.file) ||
      (!isNew && packageOf(source) !== packageOf(target))
    )
      return 'a Go definition is moved only within its package';
    if (
      isTest(source) !== isTest(target) ||
      (!isNew && constraintOf(source) !== constraintOf(target))
    )
      return 'the two files are not built under the same conditions';
    return /^\/\/go:embed |\bC\.\w/m.test(code)
      ? 'it needs embed or cgo in its own file'
      : undefined;
  },

  header({ source, target }) {
    const lines = [constraintOf(source), packageOf(source)].filter(Boolean);
    return target.text === '' ? [insertion(0, `${lines.join('\n\n')}\n`)] : [];
  },

  rebase: (specifier) => specifier,

  add({ specifier, name }, file) {
    const isPlain =
      name &&
      new RegExp(`(?:^|[/-])${escapeRegExp(name.local)}(?:[./]v\\d+|-go)?$`).test(specifier);
    const line = `${isPlain ? '' : `${name?.local ?? '.'} `}"${specifier}"`;
    const found = IMPORTS.exec(file.text);
    if (!found) return addStatement(file, `import ${line}`);
    const { index: start, 0: statement } = found;
    if (!statement.endsWith(')')) {
      const lines = [statement.slice('import '.length), line].sort((a, b) =>
        pathIn(a) < pathIn(b) ? -1 : 1,
      );
      return { start, end: start + statement.length, text: `import (\n\t${lines.join('\n\t')}\n)` };
    }
    // gofmt sorts each run of lines, and the standard library usually has a run of its own.
    const runs = [...statement.matchAll(/(?:^\t.*".*\r?\n)+/gm)];
    const run = isStandard(line) ? runs[0] : runs.at(-1);
    if (!run) return insertion(lineEnd(file.text, start), `\n\t${line}`);
    const later = [...run[0].matchAll(/^\t.*/gm)].find(([one]) => pathIn(one) > pathIn(line));
    return insertion(start + run.index + (later?.index ?? run[0].length), `\t${line}\n`);
  },

  drop({ specifier }, { text }) {
    const line = new RegExp(
      `^(?:import |\\t| +)(?:[\\w.]+ )?"${escapeRegExp(specifier)}"`,
      'm',
    ).exec(text);
    if (!line) return undefined;
    const group = IMPORTS.exec(text);
    const { index, 0: gone } =
      group?.[0].split('"').length === 3 && group[0].includes(line[0]) ? group : line;
    const splice = removal(text, { start: index, end: index + gone.length });
    const isAtEdge = text[splice.start - 1] === '(' || text[splice.end] === ')';
    return isAtEdge ? { ...splice, text: '\n' } : splice;
  },
};
