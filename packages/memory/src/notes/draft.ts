import { stripVTControlCharacters } from 'node:util';
import { redact } from '@tf/store/redact';
import { oneLine } from '../text.ts';
import { KINDS, type Link, NOTE_KINDS, type Note, type NoteDraft } from './note.ts';

const MAX_NOTE_CHARS = 2000;
const MAX_ITEMS = 20;
const MAX_LABEL_CHARS = 300;

export type Content = Pick<Note, 'text' | 'kind' | 'reason' | 'tags' | 'links' | 'origin'>;

function cleaned(what: string, text: string, limit: number): string {
  if (text.length > limit)
    throw new Error(`A note's ${what} has at most ${limit} characters; this has ${text.length}.`);
  return redact(
    stripVTControlCharacters(text)
      .replace(/\r\n?/g, '\n')
      .replace(/(?![\n\t])\p{Cc}/gu, ''),
  ).trim();
}

/** Of two links to one place, the later stays. */
export const distinctLinks = (links: readonly Link[]): Link[] => [
  ...new Map(links.map((link) => [`${link.file}#${link.symbol}`, link])).values(),
];

/** A draft as it may be stored. It throws, naming the cause, for one that cannot be. */
export function contentOf(draft: NoteDraft): Content {
  const { kind = 'note', tags = [], links = [], origin } = draft;
  if (!Object.hasOwn(KINDS, kind))
    throw new Error(`"${kind}" is not a kind of note. Use one of: ${NOTE_KINDS.join(', ')}.`);
  if (tags.length > MAX_ITEMS || links.length > MAX_ITEMS)
    throw new Error(`A note has at most ${MAX_ITEMS} tags and ${MAX_ITEMS} links.`);
  const text = cleaned('text', draft.text, MAX_NOTE_CHARS);
  if (!text.replace(/\[(private|secret)\]/g, '').trim())
    throw new Error(text ? 'Nothing was saved: all of it is private.' : 'A note needs some text.');
  const label = (what: string, name: string) => oneLine(cleaned(what, name, MAX_LABEL_CHARS));
  const linked = links.map(({ file, symbol, hash }) => ({
    file: label('link', file),
    ...(symbol && { symbol: label('link', symbol), hash }),
  }));
  return {
    text,
    kind,
    reason: cleaned('reason', draft.reason ?? '', MAX_NOTE_CHARS) || undefined,
    tags: [
      ...new Set(
        tags
          .flatMap((tag) => tag.split(','))
          .map((tag) => label('tag', tag).toLowerCase())
          .filter(Boolean),
      ),
    ],
    links: distinctLinks(linked),
    origin,
  };
}
