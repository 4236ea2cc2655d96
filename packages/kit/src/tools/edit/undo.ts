import { undoEdit } from '@tf/codemap/edit';
import { undoOptions } from '../../editing.ts';
import { optionalText } from '../../fields.ts';
import { lastSeen, noteSeen } from '../../seen.ts';
import { defineTool } from '../../tool.ts';

export const tool = defineTool({
  summary: 'Undo an edit.',
  input: { id: optionalText('default: the latest') },
  words: ['id'],
  run(input, context) {
    const { id, files } = undoEdit(undoOptions(context), input.id);
    const seen = [...lastSeen(context.root).keys()];
    const outdated = seen.filter((name) => files.some((file) => name.startsWith(`${file}#`)));
    noteSeen(context.root, new Map(outdated.map((name) => [name, undefined])));
    return { data: { id, files }, lines: [`Undid ${id}: ${files.join(', ')}`] };
  },
});
