import { type Content, distinctLinks } from './draft.ts';
import { KINDS, type NoteDraft } from './note.ts';

/** The same words mean the opposite once they are ruled out. */
export const areOpposed = (one: NoteDraft, other: NoteDraft): boolean =>
  !!one.kind && !!other.kind && (one.kind === 'ruled-out') !== (other.kind === 'ruled-out');

/** A note with what a repeat of it adds. It loses nothing, so a guardrail stays one. */
export function merged(note: Content, repeat: Content): Content {
  const reasons = [note.reason, !note.reason?.includes(repeat.reason ?? '') && repeat.reason];
  return {
    text: note.text,
    kind: KINDS[repeat.kind].weight > KINDS[note.kind].weight ? repeat.kind : note.kind,
    reason: reasons.filter(Boolean).join('; '),
    tags: [...new Set([...note.tags, ...repeat.tags])],
    links: distinctLinks([...note.links, ...repeat.links]),
    origin: repeat.origin,
  };
}
