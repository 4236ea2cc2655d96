import { formatNote, type Saved } from '@tf/memory';

const RELATED_TOKENS = 60;
const VERBS = { contradicts: 'May contradict', similar: 'Close to' };

/** What came of saving a note. `supersede` says how to retire another, in the caller's terms. */
export function formatSaved(saved: Saved & { warning?: string }, supersede: string): string {
  const { note, isMerged, related, warning } = saved;
  const isRedacted = /\[(secret|private)\]/.test(`${note.text} ${note.reason}`);
  return [
    `${isMerged ? 'Merged into' : 'Saved as'} note ${note.id} (${note.kind}${isRedacted ? ', redacted' : ''}).`,
    ...related.map(
      (other) => `${VERBS[other.relation]}: ${formatNote(other.note, RELATED_TOKENS)}`,
    ),
    ...(related.length > 0 ? [`To replace one, save this again with ${supersede}.`] : []),
    ...(warning ? [warning] : []),
  ].join('\n');
}
