import { applyEdits } from '../../editing.ts';
import { flag, text } from '../../fields.ts';
import { symbol } from '../../query-fields.ts';
import { defineTool } from '../../tool.ts';

export const tool = defineTool({
  summary: 'Insert code after a definition, or before it.',
  input: { symbol, text: text('the new code'), before: flag('put it before the definition') },
  words: ['symbol'],
  stdin: 'text',
  run: ({ symbol, text, before }, context) =>
    applyEdits([{ op: before ? 'before' : 'after', symbol, text }], context),
});
