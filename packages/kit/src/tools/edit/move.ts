import { applyEdits } from '../../editing.ts';
import { text } from '../../fields.ts';
import { symbol } from '../../query-fields.ts';
import { defineTool } from '../../tool.ts';

export const tool = defineTool({
  summary: 'Move a top-level definition to another file, with its imports and those of its users.',
  input: { symbol, to: text('the file, which need not exist') },
  words: ['symbol', 'to'],
  run: ({ symbol, to }, context) => applyEdits([{ op: 'move', symbol, to }], context),
});
