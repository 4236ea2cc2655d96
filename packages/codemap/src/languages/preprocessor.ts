const CONDITIONAL = /^[ \t]*#[ \t]*(?:if(?:n?def)?|elif|else(?:if)?|endif)\b(?:.*\\\r?\n)*.*/gm;
const OTHER_BRANCHES =
  /^[ \t]*#[ \t]*el(?:se|if)\b.*\r?\n(?:(?![ \t]*#[ \t]*(?:if|endif)).*\r?\n){0,8}(?=[ \t]*#[ \t]*endif)/gm;
const MACRO = String.raw`\b_*[A-Z][A-Z0-9]*_[A-Z0-9_]+\b(?:\((?:[^()\n]|\([^()\n]*\))*\))?`;

/** Macros that stand for attributes, or for nothing. */
const DECORATION = new RegExp(
  [
    // On a line of its own, unless it is the last of a list.
    String.raw`^[ \t]*${MACRO}(?=[ \t]*\r?$)(?!\s*[{})])`,
    // Before a declaration that has a type and a name without it.
    String.raw`${MACRO}(?=[ \t]+(?:~|[A-Za-z_]\w*(?:[ \t]+[\w*&~]|[*&<]|::)))`,
    String.raw`${MACRO}(?<=\b(?:class|struct) \w+)(?= \w)`,
  ].join('|'),
  'gm',
);

export const blank = (text: string): string => text.replace(/./g, ' ');

/** A short `#else` is mostly the rest of the same statement. A long one has definitions, and stays. */
export const withoutConditionals = (text: string): string =>
  text.replace(OTHER_BRANCHES, blank).replace(CONDITIONAL, blank);

export const withoutDecorations = (text: string): string =>
  text.replace(DECORATION, (macro, at: number) => {
    const before = text.slice(Math.max(0, at - 12), at);
    return /#\s*\w+\s+$/.test(before) ? macro : blank(macro);
  });
