import { formatNote, ProjectNotes } from '@tf/engine/memory';
import { text } from '../../fields.ts';
import { defineTool } from '../../tool.ts';

export const tool = defineTool({
  summary: 'Delete a saved note.',
  input: { id: text("the note's number") },
  words: ['id'],
  async run({ id }, { cwd, config }) {
    if (!/^\d{1,9}$/.test(id)) throw new Error(`"${id}" is not a note's number.`);
    const note = await new ProjectNotes(cwd, config).forget(Number(id));
    return { data: { note }, lines: [`Deleted. ${formatNote(note)}`] };
  },
});
