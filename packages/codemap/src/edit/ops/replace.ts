import type { Definition, SymbolSpans } from '../../types.ts';
import type { Draft } from '../draft.ts';
import type { DraftFile } from '../draft-file.ts';
import { endedWith, indentAt, insertion, reindent, type Splice, trimmed } from '../layout.ts';
import { mask } from '../mask.ts';
import { EditError, type EditOf, type Outcome } from '../types.ts';

const VISIBILITY =
  /^(?:export(?:\s+default)?|pub(?:\s*\([^)]*\))?|public|protected|private|fileprivate|internal)\s+/;

/** To Go's compiler these comments are what decorators are elsewhere. */
const DIRECTIVE = /\/\/(?:go:|export )\S.*\s+/g;

interface Lead {
  doc: string;
  decorators: string;
  modifiers: string;
}

/** What stands before a definition proper. */
const leadOf = (
  { text }: DraftFile,
  { full, decorated, declaration, bare }: SymbolSpans,
): Lead => ({
  doc: text.slice(full.start, decorated.start),
  decorators: text.slice(decorated.start, declaration.start),
  modifiers: text.slice(declaration.start, bare.start),
});

const modifiersIn = (text: string): string[] =>
  text.match(/(?:pub\s*\([^)]*\)|extern\s*"[^"]*"|\S+)\s+/g) ?? [];

/**
 * The old modifiers that go before and after the text's own. A text that states who may use it is
 * taken at its word, and any other from the first modifier that it repeats.
 */
function missingModifiers(old: string, fresh: string): [before: string, after: string] {
  const [had, given] = [modifiersIn(old), modifiersIn(fresh)];
  if (given.some((word) => VISIBILITY.test(word))) return ['', ''];
  const repeated = had.findIndex((word) => given.some((one) => one.trim() === word.trim()));
  const missing = repeated === -1 ? had : had.slice(0, repeated);
  const isLast = (word: string) => word.trim() === 'async' && /\b(?:static|override)\b/.test(fresh);
  return [missing.filter((word) => !isLast(word)).join(''), missing.filter(isLast).join('')];
}

/** The decorators and modifiers that the text's own took the place of. */
function dropped(old: Lead, fresh: Lead): string[] {
  const wordsOf = ({ decorators, modifiers }: Lead) => [
    ...(decorators.match(/(?<!\S)(?:@|#?\[)[\w.:]+/g) ?? []).map((one) => one.replace(/^#?\[/, '')),
    ...modifiersIn(modifiers).map((word) => word.trim()),
  ];
  const left = wordsOf(fresh);
  return wordsOf(old).filter((word) => !left.includes(word));
}

function restore(old: Lead, file: DraftFile, { spans }: Definition): Splice[] {
  const fresh = leadOf(file, spans);
  const [before, after] = missingModifiers(old.modifiers, fresh.modifiers);
  const directives = (old.doc.match(DIRECTIVE) ?? []).filter(
    () => fresh.doc.search(DIRECTIVE) === -1,
  );
  return [
    insertion(spans.full.start, fresh.doc ? '' : old.doc),
    insertion(spans.decorated.start, fresh.doc ? directives.join('') : ''),
    insertion(spans.decorated.start, fresh.decorators ? '' : old.decorators),
    insertion(spans.declaration.start, before),
    insertion(spans.bare.start, after),
  ];
}

export async function replace(draft: Draft, edit: EditOf<'replace'>): Promise<Outcome> {
  const { file, symbol } = await draft.find(edit.symbol);
  const old = leadOf(file, symbol.spans);
  const sharers = file.sharers(symbol);
  const span = trimmed(file.text, symbol.spans.full);
  let text = reindent(edit.text, indentAt(file.text, span.start), file);
  if (/[,;]$/.test(text) && file.text[span.end] === text.at(-1)) text = text.slice(0, -1);
  if (mask(file.slice(span), file.language).endsWith(';'))
    text = endedWith(text, ';', file.language);

  const made = file.startingIn(await file.splice({ ...span, text }));
  const level = made.filter(({ depth }) => depth === made[0]?.depth);
  const fresh = level.find(({ name }) => name === symbol.name) ?? level[0];
  if (!fresh) {
    file.assertNoNewError();
    throw new EditError(
      `The text defines nothing. Give all of ${symbol.name}, from its first line.`,
    );
  }
  if (fresh.kind === 'impl' && symbol.kind !== 'impl')
    throw new EditError(
      `${edit.symbol} is the type itself. Name the block to replace as path:LINE.`,
    );
  const lost = sharers.find((name) => !made.some((one) => one.name === name));
  if (lost)
    throw new EditError(
      `The statement of ${symbol.name} also defines ${lost}, and the text does not.`,
    );
  const splices = restore(old, file, fresh);
  const at = file.parsed.symbols.indexOf(fresh);
  await file.splice(...splices);
  const gone = dropped(old, leadOf(file, (file.parsed.symbols[at] ?? fresh).spans));
  const kept = splices
    .slice(1)
    .map((one) => one.text.trim().replace(/\s+/g, ' '))
    .filter(Boolean);
  const remarks = [
    ...(kept.length > 0 ? [`kept ${kept.join(' ')}`] : []),
    ...(gone.length > 0 ? [`dropped ${gone.join(' ')}`] : []),
  ];
  return { file: file.file, qualifiedName: fresh.qualifiedName, remarks };
}
