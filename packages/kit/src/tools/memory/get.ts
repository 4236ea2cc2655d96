import { formatNoteInFull, formatSession, ProjectNotes, recallSession } from '@tf/engine/memory';
import { text } from '../../fields.ts';
import { defineTool } from '../../tool.ts';

/** A session's id is never shown with fewer than eight characters. */
const NOTE_ID = /^\d{1,7}$/;

export const tool = defineTool({
  summary: 'Show a note or a past session that recall listed.',
  input: { id: text("the note's number, or the session's id") },
  words: ['id'],
  budget: 'readBudget',
  async run({ id }, { cwd, config }) {
    if (NOTE_ID.test(id)) {
      const note = await new ProjectNotes(cwd, config).show(Number(id));
      return { data: { note }, lines: formatNoteInFull(note).split('\n') };
    }
    const session = await recallSession({ cwd, config }, id);
    return { data: { session }, lines: formatSession(session).split('\n') };
  },
});
