import { applyEdits } from '../../editing.ts';
import { text } from '../../fields.ts';
import { symbol } from '../../query-fields.ts';
import { defineTool } from '../../tool.ts';

export const tool = defineTool({
  summary: 'Replace a definition. It keeps the doc, decorators and modifiers that the text lacks.',
  input: { symbol, text: text('the whole new definition') },
  words: ['symbol'],
  stdin: 'text',
  run: ({ symbol, text }, context) => applyEdits([{ op: 'replace', symbol, text }], context),
});
