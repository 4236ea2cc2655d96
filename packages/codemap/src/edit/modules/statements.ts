import { escapeRegExp } from '@tf/text';
import type { Import, ImportedName } from '../../types.ts';
import type { DraftFile } from '../draft-file.ts';
import {
  indentAt,
  insertion,
  isWithin,
  lineEnd,
  lineStart,
  removal,
  type Splice,
} from '../layout.ts';
import { mask } from '../mask.ts';

/** The imports that belong to the file, and not to one of its definitions. */
export const fileImports = ({ parsed }: DraftFile): Import[] =>
  parsed.imports.filter(
    ({ span }) =>
      !parsed.symbols.some(
        ({ spans }) => isWithin(span, spans.full) && span.start > spans.name.start,
      ),
  );

export const aliased = ({ name, local }: ImportedName): string =>
  name === local ? name : `${name} as ${local}`;

/** Where a file's opening comments, docstring and directives end. */
function headerEnd(file: DraftFile): number {
  const code = mask(file.text, file.language);
  const first = file.parsed.symbols[0]?.spans.full.start ?? code.length;
  const [header = ''] =
    /^\s*(?:(?:"["\s]*";?|package \w+|from __future__ .*|#!\[[^\]]*\]|#!.*)\s*)*/.exec(code) ?? [];
  const end = file.text.slice(0, Math.min(header.length, first)).trimEnd().length;
  return end === 0 ? lineStart(file.text, 0) : end;
}

/** Adds a statement after the imports that open a file, or after its header. */
export function addStatement(file: DraftFile, statement: string): Splice {
  const { text, parsed } = file;
  const firstUse = parsed.symbols[0]?.spans.full.start ?? text.length;
  const opening = fileImports(file).filter(
    ({ span }) => span.start === lineStart(text, span.start),
  );
  const last = opening.findLast(({ span }) => span.start < firstUse);
  if (last) return insertion(lineEnd(text, last.span.end), `\n${statement}`);
  return addToHeader(file, statement);
}

export function addToHeader(file: DraftFile, statement: string): Splice {
  const { text } = file;
  const at = headerEnd(file);
  if (text.slice(0, at).trim() !== '') return insertion(lineEnd(text, at), `\n\n${statement}`);
  const gap = file.language === 'python' ? '\n\n\n' : '\n\n';
  return insertion(at, statement + (text.trim() === '' ? '\n' : gap));
}

/** Adds a statement on the line after another, at its indentation. */
export const addAfter = ({ text }: DraftFile, { span }: Import, statement: string): Splice =>
  insertion(lineEnd(text, span.end), `\n${indentAt(text, span.start)}${statement}`);

/** Adds a name to the end of a list of names, on a line of its own if they have theirs. */
export function extendList(file: DraftFile, { span }: Import, name: string): Splice {
  const code = mask(file.slice(span), file.language);
  const closing = code.search(/[})][^})]*$/);
  const list = code.slice(0, closing === -1 ? undefined : closing).trimEnd();
  const end = span.start + list.length;
  const isTall = closing !== -1 && code.slice(list.length, closing).includes('\n');
  const lead = isTall ? `\n${indentAt(file.text, end)}` : ' ';
  if (!list.endsWith(',')) return insertion(end, `,${lead}${name}`);
  return insertion(isTall ? lineEnd(file.text, end) : end, `${lead}${name},`);
}

export const isAlone = ({ parsed }: DraftFile, { span, names, isWildcard }: Import): boolean =>
  names.length + Number(isWildcard ?? 0) <= 1 &&
  parsed.imports.filter((other) => other.span.start === span.start).length === 1;

/** Takes one name out of an import, and the import with it if that was its last. */
export function dropName(
  file: DraftFile,
  statement: Import,
  { name, local }: ImportedName,
): Splice | undefined {
  const { span } = statement;
  if (isAlone(file, statement)) return removal(file.text, span);
  const renamed = name === local ? '' : `(?:(?:${escapeRegExp(name)}|[\\w.]+)\\s+as\\s+)?`;
  const item = `(?<=(?:[{(,]|\\bimport)\\s*)(?:type\\s+)?(?:\\w+::)*${renamed}${escapeRegExp(local)}(?=\\s*(?:[,})]|$))`;
  const code = mask(file.slice(span), file.language);
  const found = new RegExp(`${item}(\\s*,\\s*)?`).exec(code);
  if (!found) return undefined;
  const { index, 0: whole, 1: comma } = found;
  const isLast = !comma || /^[})]/.test(code.slice(index + whole.length));
  const start = isLast ? code.slice(0, index).replace(/,?\s*$/, '').length : index;
  const end = index + whole.length - (isLast ? (comma?.length ?? 0) : 0);
  return { start: span.start + start, end: span.start + end, text: '' };
}

/** Points an import at another module. */
export function respecify(file: DraftFile, { span, specifier }: Import, fresh: string): Splice[] {
  const pattern = new RegExp(
    `(?<=['"\`]|^from\\s+|^use\\s+)${escapeRegExp(specifier)}(?=['"\`\\s:])`,
  );
  const at = file.slice(span).search(pattern);
  return at === -1
    ? []
    : [{ start: span.start + at, end: span.start + at + specifier.length, text: fresh }];
}
