import { DAY } from '../text.ts';

/** How much each kind counts in a ranking, and the days in which an unused one loses half of that. */
export const KINDS = {
  guardrail: { weight: 1, halfLife: Number.POSITIVE_INFINITY },
  convention: { weight: 0.9, halfLife: Number.POSITIVE_INFINITY },
  decision: { weight: 0.85, halfLife: Number.POSITIVE_INFINITY },
  'ruled-out': { weight: 0.85, halfLife: 365 },
  bugfix: { weight: 0.75, halfLife: 180 },
  note: { weight: 0.6, halfLife: 60 },
} as const;

export type NoteKind = keyof typeof KINDS;
export const NOTE_KINDS = Object.keys(KINDS) as [NoteKind, ...NoteKind[]];

export interface Link {
  /** From the worktree, with forward slashes. */
  file: string;
  symbol?: string;
  /** A digest of the symbol's text when the note was written. */
  hash?: string;
}

export interface NoteDraft {
  text: string;
  kind?: NoteKind;
  reason?: string;
  tags?: string[];
  links?: Link[];
  /** Where it came from, unless it was saved here: an imported file, or a model's reading. */
  origin?: string;
}

export interface Note extends NoteDraft {
  id: number;
  kind: NoteKind;
  tags: string[];
  links: Link[];
  createdAt: number;
  updatedAt: number;
  uses: number;
  usedAt?: number;
  supersededBy?: number;
  /** A symbol that it is about has changed since. Set by `withStaleness`. */
  isStale?: boolean;
}

/** What a note counts for whatever the query: its kind, how recent it is, and how often it helped. */
export function standing({ kind, updatedAt, usedAt = 0, uses }: Note, now: number): number {
  const days = Math.max(0, now - Math.max(updatedAt, usedAt)) / DAY;
  const { weight, halfLife } = KINDS[kind];
  const recency = 1 + 0.2 * 0.5 ** (days / 30);
  return (
    weight * 0.5 ** (days / halfLife) * recency * (1 + 0.1 * Math.log2(1 + Math.min(uses, 31)))
  );
}
