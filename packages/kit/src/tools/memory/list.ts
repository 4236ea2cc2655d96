import { formatNote, ProjectNotes } from '@tf/engine/memory';
import { defineTool } from '../../tool.ts';

export const tool = defineTool({
  summary: "List this project's saved notes.",
  input: {},
  async run(_, { cwd, config }) {
    const notes = await new ProjectNotes(cwd, config).list();
    return {
      data: { notes },
      lines: notes.length > 0 ? notes.map((note) => formatNote(note, 100)) : ['No notes.'],
    };
  },
});
