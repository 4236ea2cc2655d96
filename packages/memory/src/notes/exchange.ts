import { parseSettings } from '@tf/store';
import * as z from 'zod/mini';
import { contentOf } from './draft.ts';
import { NOTE_KINDS, type Note, type NoteDraft } from './note.ts';

const VERSION = 1;
const MAX_NOTES = 5000;

/** A kind as people write it, such as `Bug fix` or `ruled_out`. */
export function kindNamed(name: string): string {
  const letters = (text: string) => text.toLowerCase().replace(/[^a-z]/g, '');
  return NOTE_KINDS.find((kind) => letters(kind) === letters(name)) ?? name;
}

const draftSchema = () =>
  z.object({
    text: z.string(),
    kind: z.optional(z.pipe(z.pipe(z.string(), z.transform(kindNamed)), z.enum(NOTE_KINDS))),
    reason: z.optional(z.string()),
    tags: z.optional(z.array(z.string())),
    links: z.optional(
      z.array(
        z.object({
          file: z.string(),
          symbol: z.optional(z.string()),
          hash: z.optional(z.string()),
        }),
      ),
    ),
  });

/** Notes as a file for git: oldest first, and without ids, times or counts, which differ by user. */
export function exportNotes(notes: readonly Note[]): string {
  const entries = notes
    .toSorted((a, b) => a.id - b.id)
    .map(({ kind, text, reason, tags, links }) => ({
      kind,
      text,
      reason,
      ...(tags.length > 0 && { tags }),
      ...(links.length > 0 && { links }),
    }));
  return `${JSON.stringify({ version: VERSION, notes: entries }, null, 2)}\n`;
}

/** The notes in an exported file. A fault names the file and the note. */
export function parseNotes(text: string, file: string): NoteDraft[] {
  const { version = VERSION, notes } = parseSettings(text, file, true);
  if (Number(version) > VERSION) throw new Error(`${file} is in a later format. Upgrade tforge.`);
  if (!Array.isArray(notes)) throw new Error(`${file} must hold a list named "notes".`);
  if (notes.length > MAX_NOTES) throw new Error(`${file} holds more than ${MAX_NOTES} notes.`);
  const schema = draftSchema();
  return notes.map((entry, index) => {
    const { data, error } = schema.safeParse(entry);
    try {
      if (!data)
        throw new Error(`"${error.issues[0]?.path.join('.') || 'text'}" is missing or wrong.`);
      return contentOf(data);
    } catch (cause) {
      throw new Error(`${file}, note ${index + 1}: ${(cause as Error).message}`, { cause });
    }
  });
}
