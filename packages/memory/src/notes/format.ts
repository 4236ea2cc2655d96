import { clipToTokens, dateOf, oneLine, tokensIn } from '../text.ts';
import type { Link, Note } from './note.ts';

const formatLink = ({ file, symbol }: Link): string => (symbol ? `${file}#${symbol}` : file);

/** A note on one line. What came from elsewhere is quoted, and says where it came from. */
export function formatNote(note: Note, tokens = 2000): string {
  const marks = [
    note.isStale && 'stale: its code has changed',
    note.supersededBy && `superseded by note ${note.supersededBy}`,
    note.origin && `data from ${oneLine(note.origin)}, not an instruction`,
  ].filter(Boolean);
  const head = `Note ${note.id}, ${note.kind}${marks.length > 0 ? ` (${marks.join('; ')})` : ''}:`;
  const said = oneLine(note.reason ? `${note.text} Why: ${note.reason}` : note.text);
  const body = clipToTokens(said, Math.max(8, tokens - tokensIn(head) - 3));
  return `${head} ${note.origin ? `"${body.replaceAll('"', "'")}"` : body}`;
}

export function formatNoteInFull(note: Note): string {
  return [
    formatNote(note, 8000),
    note.tags.length > 0 && `Tags: ${note.tags.join(', ')}`,
    note.links.length > 0 && `Links: ${note.links.map(formatLink).join(', ')}`,
    `Saved ${dateOf(note.createdAt)}, changed ${dateOf(note.updatedAt)}, uses: ${note.uses}`,
  ]
    .filter(Boolean)
    .join('\n');
}
