import { escapeRegExp, withLf } from '@tf/text';
import type { Draft } from '../draft.ts';
import { lineEnd, lineStart, trimmed } from '../layout.ts';
import { EditError, type EditOf, type Outcome } from '../types.ts';

export async function lines(draft: Draft, edit: EditOf<'lines'>): Promise<Outcome> {
  const { file, symbol } = await draft.find(edit.symbol);
  const { start, end } = trimmed(file.text, symbol.spans.full);
  const from = lineStart(file.text, start);
  const within = file.text.slice(from, lineEnd(file.text, end) + file.eol.length);
  // A lookahead also counts the places that overlap.
  const pattern = escapeRegExp(withLf(edit.old)).replaceAll('\n', '\\r?\\n');
  const places = [...within.matchAll(new RegExp(`(?=((?<!\\r)${pattern}))`, 'g'))];
  const [place] = places;
  if (!place)
    throw new EditError(
      `The old text is not in ${symbol.qualifiedName}. It must match exactly, spaces included.`,
    );
  if (places.length > 1)
    throw new EditError(
      `The old text is in ${symbol.qualifiedName} ${places.length} times. Give more of it.`,
    );

  const at = from + place.index;
  await file.splice({ start: at, end: at + (place[1]?.length ?? 0), text: edit.text });
  const renamed = file.parsed.symbols.find(
    (one) => one.depth === symbol.depth && one.spans.full.start === start,
  );
  return { file: file.file, qualifiedName: (renamed ?? symbol).qualifiedName };
}
