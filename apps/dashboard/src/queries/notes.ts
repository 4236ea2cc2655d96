import { loadConfig } from '@tf/engine/config';
import { NOTE_KINDS, ProjectNotes } from '@tf/engine/memory';
import * as z from 'zod/mini';
import { type Context, query } from './query.ts';

const notesOf = ({ root }: Context) => new ProjectNotes(root, loadConfig(root));

export const notes = query({}, async (_, context) => ({
  kinds: NOTE_KINDS,
  notes: await notesOf(context).list(),
}));

/** Without an id, it is a new note. */
export const saveNote = query(
  {
    id: z.optional(z.int()),
    text: z.string(),
    kind: z.enum(NOTE_KINDS),
    reason: z.string(),
    tags: z.array(z.string()),
  },
  async ({ id, ...note }, context): Promise<{ id: number; warning?: string }> => {
    if (id !== undefined) return { id: (await notesOf(context).edit(id, note)).id };
    const saved = await notesOf(context).remember(note);
    return { id: saved.note.id, warning: saved.warning };
  },
);

export const forgetNote = query({ id: z.int() }, ({ id }, context) => notesOf(context).forget(id));
