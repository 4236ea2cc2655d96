import { undoEdit } from '@tf/codemap/edit';
import { undoOptions } from '../../editing.ts';
import { optionalText } from '../../fields.ts';
import { forgetSeen } from '../../seen.ts';
import { defineTool } from '../../tool.ts';

export const tool = defineTool({
  summary: 'Undo an edit.',
  input: { id: optionalText('default: the latest') },
  words: ['id'],
  run(input, context) {
    const { id, files } = undoEdit(undoOptions(context), input.id);
    forgetSeen(context.root, files);
    return { data: { id, files }, lines: [`Undid ${id}: ${files.join(', ')}`] };
  },
});
