import type { Definition, Span } from '../../types.ts';
import type { Draft } from '../draft.ts';
import type { DraftFile } from '../draft-file.ts';
import {
  endedWith,
  indentAt,
  indentStep,
  insertion,
  isWithin,
  lineEnd,
  reindent,
  type Splice,
  startsLine,
  trimmed,
} from '../layout.ts';
import { mask } from '../mask.ts';
import { EditError, type EditOf, type Outcome } from '../types.ts';

const HOLDS_CODE = ['function', 'method', 'constructor', 'macro', 'impl', 'test', 'heading'];
const FIELDS = ['field', 'variant', 'constant', 'variable'];
const ENDS_WITH_SEMICOLON = ['java', 'csharp', 'c', 'cpp', 'php'];

interface Site {
  file: DraftFile;
  type: Definition;
  /** The file with its comments and literals masked. */
  code: string;
  text: string;
}

const membersOf = (file: DraftFile, type: Definition): Definition[] =>
  file.startingIn(type.spans.full).filter(({ depth }) => depth === type.depth + 1);

/** What ends an entry of this type, where no entry shows it. */
function usualSeparator({ file: { language }, type, code }: Site): string {
  if (language === 'python' || language === 'go' || language === 'swift') return '';
  if (language === 'rust' || ['enum', 'variable', 'constant'].includes(type.kind)) return ',';
  if (type.kind === 'block')
    return /,\s*$/m.test(code.slice(type.spans.full.start, type.spans.full.end)) ? ',' : '';
  return ENDS_WITH_SEMICOLON.includes(language) || /;\s*$/m.test(code) ? ';' : '';
}

/** Adds the text after the entry that ends a list, with that list's separators. */
function afterEntry(site: Site, last: Span): Splice[] {
  const { file, code, type } = site;
  const bareEnd = last.start + code.slice(last.start, last.end).replace(/[,;]?\s*$/, '').length;
  const tail = code.slice(bareEnd, lineEnd(code, bareEnd));
  const [closing = '', shown = ''] = /^\s*([,;])/.exec(tail) ?? [];
  const indent = indentAt(file.text, last.start);
  const text = reindent(site.text, indent, file);
  const lead = startsLine(file.text, last.start) ? `\n${indent}` : ' ';
  const isInParentheses = /^\s*,?\s*\)/.test(code.slice(bareEnd));
  const isLastOfEnum = type.kind === 'enum' && shown === ';';
  const separator = isInParentheses || isLastOfEnum ? ',' : shown || usualSeparator(site);
  const isAlone = tail.slice(closing.length).trim() === '' && lead !== ' ';

  if (isLastOfEnum || (!shown && !isAlone))
    return [insertion(bareEnd, `${separator || ';'}${lead}${text.replace(/[,;]$/, '')}`)];
  const at = bareEnd + (isAlone ? tail.length : closing.length);
  const added = insertion(at, lead + endedWith(text, shown, file.language));
  return shown || separator !== ',' ? [added] : [insertion(bareEnd, ','), added];
}

/** The type's outermost brackets. In `z.object({…})` those are the braces. */
function bracketsOf({ code, type }: Site): Span | undefined {
  const { start, end } = type.spans.body ?? type.spans.bare;
  const within = code.slice(start, end);
  const open = within.includes('{')
    ? within.indexOf('{')
    : type.kind === 'block'
      ? within.indexOf('(')
      : -1;
  const pair = within[open] === '{' ? /[{}]/g : /[()]/g;
  let depth = 0;
  for (const { 0: bracket, index } of open === -1 ? [] : code.slice(start + open).matchAll(pair)) {
    depth += '{('.includes(bracket) ? 1 : -1;
    if (depth === 0) return { start: start + open + 1, end: start + open + index };
  }
  return undefined;
}

/** The last entry of a list whose entries the parser does not name. */
function lastEntry({ code }: Site, inside: Span): Span {
  const body = code.slice(inside.start, inside.end).trimEnd();
  const indent = /\n([ \t]*)\S/.exec(body)?.[1];
  const entries = [...body.matchAll(new RegExp(`\\n${indent}(?=[^\\s)\\]}])`, 'g'))];
  const last = entries.at(-1);
  return {
    start: inside.start + (last ? last.index + last[0].length : 0),
    end: inside.start + body.length,
  };
}

function inBrackets(site: Site, inside: Span, hasMethods: boolean): Splice[] {
  const { file, code, type } = site;
  const isEmpty = code.slice(inside.start, inside.end).trim() === '';
  if (!isEmpty && !hasMethods) return afterEntry(site, lastEntry(site, inside));
  const outer = indentAt(file.text, type.spans.declaration.start);
  const indent = outer + (indentStep(file.text) ?? '  ');
  const text = endedWith(reindent(site.text, indent, file), usualSeparator(site), file.language);
  const isOneLine = !file.slice(inside).includes('\n');
  const at = isOneLine ? inside.start : lineEnd(file.text, inside.start);
  return [insertion(at, `\n${indent}${text}${isOneLine ? `\n${outer}` : hasMethods ? '\n' : ''}`)];
}

/** In a body without brackets, it follows the docstring or takes the place of `pass`. */
function inBlock({ file, type, code, text }: Site): Splice[] {
  const body = type.spans.body && trimmed(file.text, type.spans.body);
  const first = body && body.start + code.slice(body.start, body.end).search(/\S|$/);
  if (!body || first === undefined || !startsLine(file.text, first))
    throw new EditError(`${type.qualifiedName} has no list of fields to add to.`);
  const indent = indentAt(file.text, first);
  const field = reindent(text, indent, file);
  const [docstring] = /^"["\s]*"/.exec(code.slice(first, body.end)) ?? [];
  if (docstring) return [insertion(first + docstring.length, `\n\n${indent}${field}`)];
  const isStub = /^(?:pass|\.\.\.)$/.test(file.text.slice(first, body.end));
  return [
    isStub
      ? { start: first, end: body.end, text: field }
      : insertion(first, `${field}\n\n${indent}`),
  ];
}

function splicesFor(site: Site): Splice[] {
  const { file, type } = site;
  const members = membersOf(file, type);
  const variants = members.filter(({ kind }) => kind === 'variant');
  const isList = ['variable', 'constant', 'block'].includes(type.kind);
  // A field that a constructor declares or assigns is not in the type's own list.
  const isListed = (one: Definition) =>
    !members.some(
      (other) => HOLDS_CODE.includes(other.kind) && isWithin(one.spans.name, other.spans.full),
    );
  const last =
    variants.at(-1) ??
    members.findLast((one) => !isList && FIELDS.includes(one.kind) && isListed(one));
  if (last)
    return afterEntry(site, { start: last.spans.declaration.start, end: last.spans.full.end });
  const inside =
    ['python', 'ruby'].includes(file.language) && !isList ? undefined : bracketsOf(site);
  return inside ? inBrackets(site, inside, !isList && members.length > 0) : inBlock(site);
}

export async function field(draft: Draft, edit: EditOf<'field'>): Promise<Outcome> {
  const { file, symbol: type } = await draft.find(edit.symbol);
  if (HOLDS_CODE.includes(type.kind))
    throw new EditError(`${type.qualifiedName} is a ${type.kind}, not a type or a model.`);
  const taken = membersOf(file, type).map(({ name }) => name);
  const splices = splicesFor({ file, type, code: mask(file.text, file.language), text: edit.text });
  await file.splice(...splices);
  const grown = file.parsed.symbols.find(({ spans }) => spans.name.start === type.spans.name.start);
  const names = membersOf(file, grown ?? type).map(({ name }) => name);
  const count = (all: string[], name: string) => all.filter((one) => one === name).length;
  const twin = taken.find((name) => count(names, name) > count(taken, name));
  if (twin) throw new EditError(`${type.qualifiedName} already has ${twin}.`);
  return { file: file.file, qualifiedName: type.qualifiedName };
}
