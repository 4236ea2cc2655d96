import { withLf } from '@tf/text';
import type { Draft } from '../draft.ts';
import { lineEnd, lineStart, trimmed } from '../layout.ts';
import { EditError, type EditOf, type Outcome } from '../types.ts';

/** Those that overlap count too. A regular expression could not hold a long text. */
function placesOf(part: string, text: string): number[] {
  const places = [];
  for (let at = text.indexOf(part); at >= 0 && at < text.length; at = text.indexOf(part, at + 1))
    places.push(at);
  return places;
}

/** The offset that many characters on, where a CRLF counts as one. */
function advanced(text: string, from: number, count: number): number {
  let at = from;
  for (let left = count; left > 0; left--) at += text.startsWith('\r\n', at) ? 2 : 1;
  return at;
}

export async function lines(draft: Draft, edit: EditOf<'lines'>): Promise<Outcome> {
  const { file, symbol } = await draft.find(edit.symbol);
  const { start, end } = trimmed(file.text, symbol.spans.full);
  const from = lineStart(file.text, start);
  const within = file.text.slice(from, lineEnd(file.text, end) + file.eol.length);
  const old = withLf(edit.old);
  const places = placesOf(old, within.replaceAll('\r\n', '\n'));
  const [place] = places;
  if (place === undefined)
    throw new EditError(
      `The old text is not in ${symbol.qualifiedName}. It must match exactly, spaces included.`,
    );
  if (places.length > 1)
    throw new EditError(
      `The old text is in ${symbol.qualifiedName} ${places.length} times. Give more of it.`,
    );

  const at = advanced(file.text, from, place);
  await file.splice({ start: at, end: advanced(file.text, at, old.length), text: edit.text });
  const renamed = file.parsed.symbols.find(
    (one) => one.depth === symbol.depth && one.spans.full.start === start,
  );
  return { file: file.file, qualifiedName: (renamed ?? symbol).qualifiedName };
}
