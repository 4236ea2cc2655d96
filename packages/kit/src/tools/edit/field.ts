import { applyEdits } from '../../editing.ts';
import { text } from '../../fields.ts';
import { symbol } from '../../query-fields.ts';
import { defineTool } from '../../tool.ts';

export const tool = defineTool({
  summary: 'Add a field to a type or a model, after its last one.',
  input: { symbol, text: text("the field, in the file's language") },
  words: ['symbol'],
  stdin: 'text',
  run: ({ symbol, text }, context) => applyEdits([{ op: 'field', symbol, text }], context),
});
