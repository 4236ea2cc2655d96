import type { Rewritten } from './language.ts';
import { blank } from './preprocessor.ts';

const TOKEN = new RegExp(
  [
    String.raw`//.*|/\*[\s\S]*?(?:\*/|$)`,
    String.raw`\b[bc]?r(#*)"[\s\S]*?(?:"\1|$)|"(?:[^"\\]+|\\[\s\S])*(?:"|$)|'(?:[^'\\]|\\.[^'\n]{0,8})'`,
    String.raw`(?<![\w:$])(?<macro>(?:\w+::)*\w+!)\s*(?<defined>\w+\s*)?[{([]`,
    String.raw`[{}()[\]]|(?<template>\$|#(?=[\w(]))`,
  ].join('|'),
  'g',
);
const TRIVIA = /\s+|\/\/.*|\/\*[\s\S]*?\*\//y;
const ITEM =
  /#!?\[|(?:pub|fn|struct|enum|impl|mod|use|trait|type|static|extern|macro_rules)\b|(?:const|unsafe|async)\s+(?!move\b)\w|\w+!\s*\{/y;

function startsWithItem(text: string, offset: number): boolean {
  let at = offset;
  for (TRIVIA.lastIndex = at; TRIVIA.test(text); ) at = TRIVIA.lastIndex;
  ITEM.lastIndex = at;
  return ITEM.test(text);
}

interface Group {
  /** Set if this is a macro whose body may be items. */
  macro?: { name: string; start: number; bodyStart: number };
  /** Inside a macro that stays, everything is tokens. */
  isOpaque: boolean;
}

/**
 * Blanks `name! {` and `}` around items, as in `cfg_unix! { pub fn f() {} }`, where the grammar
 * would see only tokens. A body with `$x` or `#x` in it is a template, and stays.
 */
export function unwrapMacros(text: string): Rewritten {
  const macros: { name: string; start: number }[] = [];
  const blanks: [start: number, end: number][] = [];
  const open: Group[] = [];
  for (const { 0: token, index, groups = {} } of /!\s*\{/.test(text) ? text.matchAll(TOKEN) : []) {
    const { macro, defined, template } = groups;
    const isOpaque = open.at(-1)?.isOpaque ?? false;
    const bodyStart = index + token.length;
    if (macro) {
      const holdsItems =
        !isOpaque && !defined && token.endsWith('{') && startsWithItem(text, bodyStart);
      const name = macro.slice(macro.lastIndexOf(':') + 1, -1);
      open.push(
        holdsItems ? { isOpaque, macro: { name, start: index, bodyStart } } : { isOpaque: true },
      );
    } else if (template) {
      if (!isOpaque) for (const group of open) delete group.macro;
    } else if (token.length === 1 && '{(['.includes(token)) open.push({ isOpaque });
    else if (token.length === 1) {
      const closed = open.pop()?.macro;
      if (!closed) continue;
      macros.push(closed);
      blanks.push([closed.start, closed.bodyStart], [index, bodyStart]);
    }
  }

  let [unwrapped, from] = ['', 0];
  for (const [start, end] of blanks.sort((a, b) => a[0] - b[0])) {
    // The `;` keeps the macro's own comments and attributes from passing to its first item.
    unwrapped += `${text.slice(from, start)}${blank(text.slice(start, end - 1))};`;
    from = end;
  }
  return { text: unwrapped + text.slice(from), macros };
}
