import type { Definition } from '../../types.ts';
import type { Draft } from '../draft.ts';
import type { DraftFile } from '../draft-file.ts';
import {
  indentAt,
  insertion,
  lineEnd,
  reindent,
  type Splice,
  startsLine,
  trimmed,
} from '../layout.ts';
import { mask } from '../mask.ts';
import type { EditOf, Outcome } from '../types.ts';

/** The line endings that part a definition from a new neighbour. */
function gapBeside({ language }: DraftFile, { kind, depth, line, endLine }: Definition): string {
  if (line === endLine && ['field', 'variant', 'variable', 'constant'].includes(kind)) return '\n';
  return language === 'python' && depth === 0 ? '\n\n\n' : '\n\n';
}

function before(file: DraftFile, symbol: Definition, code: string, gap: string): Splice {
  const { start } = symbol.spans.full;
  return insertion(start, code + (startsLine(file.text, start) ? gap : ' '));
}

/** A comment at the end of the line stays with the definition that it is about. */
function after(file: DraftFile, symbol: Definition, code: string, gap: string): Splice {
  const { end } = trimmed(file.text, symbol.spans.full);
  const tail = mask(file.text.slice(end, lineEnd(file.text, end)), file.language);
  const [closing = ''] = /^\s*[,;]/.exec(tail) ?? [];
  const isAlone = tail.slice(closing.length).trim() === '';
  return isAlone
    ? insertion(end + tail.length, gap + code)
    : insertion(end + closing.length, ` ${code}`);
}

export async function insert(draft: Draft, edit: EditOf<'before' | 'after'>): Promise<Outcome> {
  const { file, symbol } = await draft.find(edit.symbol);
  const indent = indentAt(file.text, symbol.spans.full.start);
  const place = edit.op === 'before' ? before : after;
  const splice = place(
    file,
    symbol,
    reindent(edit.text, indent, file),
    gapBeside(file, symbol) + indent,
  );
  const [made = symbol] = file.startingIn(await file.splice(splice));
  return { file: file.file, qualifiedName: made.qualifiedName };
}
